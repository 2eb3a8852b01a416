"""The torch code of the architectures suite. The host never imports it: a case's source is cut from this text.

A case gets `seeded`, and the one class that gives its network tensors as inputs and outputs.
"""

from typing import Any

import torch
import transformers


def seeded(net: Any, image_size: int = 0) -> Any:
    """Weights with which each layer matters. A library's own start leaves norms idle and whole branches at zero."""
    torch.manual_seed(0)
    for layer in net.modules():
        for name, weight in layer.named_parameters(recurse=False):
            if not weight.requires_grad:  # a table of sines
                continue
            if weight.ndim > 1:
                fan_in = weight[0].numel() if hasattr(layer, "kernel_size") else weight.shape[-1]
                weight.data.normal_(0, fan_in**-0.5)
            else:
                weight.data.normal_(0 if "bias" in name else 1, 0.1)
        if getattr(layer, "running_var", None) is not None:
            layer.running_mean.normal_(0, 0.1)
            layer.running_var.uniform_(0.5, 1)
    net.eval()
    if image_size:  # batch norms learn the scale of their inputs, or the signal would fade from layer to layer
        norms = [layer for layer in net.modules() if isinstance(layer, torch.nn.BatchNorm2d | torch.nn.BatchNorm1d)]
        for norm in norms:
            norm.train().momentum = 0.9
        patches = torch.nn.functional.interpolate(torch.randn(8, 3, 4, 4), image_size)
        with torch.no_grad():
            net(patches + 0.5 * torch.randn_like(patches))
    return net.eval()


class Encoder(torch.nn.Module):
    def __init__(self, config: Any) -> None:
        super().__init__()
        self.net = seeded(transformers.AutoModel.from_config(config))

    def forward(self, input_ids: Any, attention_mask: Any) -> Any:
        return dict(self.net(input_ids=input_ids, attention_mask=attention_mask))


class Decoder(torch.nn.Module):
    def __init__(self, config: Any) -> None:
        super().__init__()
        self.net = seeded(transformers.AutoModelForCausalLM.from_config(config))

    def forward(self, input_ids: Any, attention_mask: Any, position_ids: Any, past: Any) -> Any:
        cache = transformers.DynamicCache()
        cache.layers = [transformers.DynamicLayer() for _ in past]
        for layer, (keys, values) in zip(cache.layers, past, strict=True):
            layer.lazy_initialization(keys, values)
            layer.keys, layer.values = keys, values
        given = {"attention_mask": attention_mask, "position_ids": position_ids, "cache": cache}
        logits = self.net(input_ids=input_ids, use_cache=True, **given).logits
        return {"logits": logits, "present": [(layer.keys, layer.values) for layer in cache.layers]}


class Seq2Seq(torch.nn.Module):
    def __init__(self, config: Any) -> None:
        super().__init__()
        self.net = seeded(transformers.AutoModelForSeq2SeqLM.from_config(config))

    def forward(self, input_ids: Any, attention_mask: Any, decoder_input_ids: Any) -> Any:
        found = self.net(input_ids, attention_mask, decoder_input_ids=decoder_input_ids, use_cache=False)
        return {"logits": found.logits, "encoded": found.encoder_last_hidden_state}


class Transcriber(torch.nn.Module):
    def __init__(self, config: Any) -> None:
        super().__init__()
        self.net = seeded(transformers.AutoModelForSpeechSeq2Seq.from_config(config))

    def forward(self, audio: Any, decoder_input_ids: Any) -> Any:
        found = self.net(audio, decoder_input_ids=decoder_input_ids, use_cache=False)
        return {"logits": found.logits, "encoded": found.encoder_last_hidden_state}


class Ctc(torch.nn.Module):
    def __init__(self, config: Any) -> None:
        super().__init__()
        self.net = seeded(transformers.AutoModelForCTC.from_config(config))

    def forward(self, audio: Any, attention_mask: Any) -> Any:
        return {"logits": self.net(audio, attention_mask=attention_mask).logits}


class Vision(torch.nn.Module):
    def __init__(self, net: Any, *outputs: str) -> None:
        super().__init__()
        self.net, self.outputs = seeded(net, image_size=64), outputs

    def forward(self, images: Any) -> Any:
        found = self.net(images)
        return {name: found[name] for name in self.outputs} if self.outputs else {"logits": found}


class MaskedDetector(torch.nn.Module):
    def __init__(self, config: Any) -> None:
        super().__init__()
        self.net = seeded(transformers.AutoModelForObjectDetection.from_config(config), image_size=64)

    def forward(self, images: Any, pixel_mask: Any) -> Any:
        found = self.net(images, pixel_mask)
        return {"logits": found.logits, "boxes": found.pred_boxes}


class BoxDetector(torch.nn.Module):
    """With torchvision's resizing, box decoding and non-maximum suppression."""

    def __init__(self, detector: Any, **options: Any) -> None:
        from torchvision.models import detection, resnet

        super().__init__()
        body = resnet.ResNet(resnet.BasicBlock, [1, 1, 1, 1])
        backbone = detection.backbone_utils.BackboneWithFPN(body, {"layer1": "0", "layer2": "1"}, [64, 128], 32)
        anchors = detection.anchor_utils.AnchorGenerator(((8,), (16,), (32,)), ((0.5, 1.0, 2.0),) * 3)
        options["rpn_anchor_generator" if issubclass(detector, detection.FasterRCNN) else "anchor_generator"] = anchors
        self.net = seeded(detector(backbone, num_classes=4, min_size=64, max_size=96, **options))

    def forward(self, image: Any) -> Any:
        return self.net([image.sigmoid()])[0]
