"""The architectures, by family. A row is a call of a class in `architecture_models`, as text, and its inputs."""

from typing import Any

from harness.suites import architecture_inputs as inputs
from harness.suites.architecture_inputs import IMAGES, SQUARES, Inputs

Row = tuple[str, Inputs]

_SMALL = {"hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4, "intermediate_size": 128}
_WORDS = {"vocab_size": inputs.VOCABULARY, "pad_token_id": inputs.PAD, "bos_token_id": 0, "eos_token_id": 2}
_TEXT = _SMALL | _WORDS | {"max_position_embeddings": 64}
_BOTH_SIDES = {"d_model": 64} | {
    f"{side}_{key}": size
    for side in ("encoder", "decoder")
    for key, size in [("layers", 1), ("attention_heads", 4), ("ffn_dim", 128)]
}
_WAVE = {"conv_dim": [32] * 3, "conv_kernel": [10, 3, 3], "conv_stride": [5, 4, 4], "num_conv_pos_embeddings": 16}
_PATCHES: dict[str, Any] = _SMALL | {"image_size": 64, "patch_size": 16}
_STAGES: dict[str, Any] = {"depths": [1] * 4, "hidden_sizes": [16, 32, 48, 64]}
_RESNET = _STAGES | {"embedding_size": 16}


def _call(function: str, *written: str, **keywords: Any) -> str:
    return f"{function}({', '.join([*written, *(f'{key}={value!r}' for key, value in keywords.items())])})"


def _config(model_type: str, **keywords: Any) -> str:
    return _call("transformers.AutoConfig.for_model", repr(model_type), **keywords)


def _configured(wrapper: str, model_type: str, calls: Inputs, **keywords: Any) -> Row:
    return f"{wrapper}({_config(model_type, **keywords)})", calls


def _encoder(model_type: str, **keywords: Any) -> Row:
    return _configured("Encoder", model_type, inputs.TEXT, **_TEXT | keywords)


def _decoder(model_type: str, calls: Inputs | None = None, **keywords: Any) -> Row:
    calls = calls or inputs.cached(keywords.get("num_key_value_heads", 4))
    return _configured("Decoder", model_type, calls, **_TEXT | keywords)


def _moe(model_type: str, calls: Inputs | None = None, **keywords: Any) -> Row:
    """`batched_mm` is the form of the experts that has no shapes that depend on the data."""
    shared = {"num_key_value_heads": 2, "num_experts_per_tok": 2, "experts_implementation": "batched_mm"}
    return _decoder(model_type, calls, **shared | {"intermediate_size": 32} | keywords)


def _seq2seq(model_type: str, **keywords: Any) -> Row:
    return _configured("Seq2Seq", model_type, inputs.TRANSLATION, **_WORDS | keywords, decoder_start_token_id=0)


def _ctc(model_type: str, **keywords: Any) -> Row:
    return _configured("Ctc", model_type, inputs.SOUND, **_SMALL | _WAVE | keywords, vocab_size=32)


def _vision(task: str, model_type: str, calls: Inputs, outputs: str = "logits", **keywords: Any) -> Row:
    net = f"transformers.AutoModel{task}.from_config({_config(model_type, **keywords)})"
    return _call("Vision", net, *map(repr, outputs.split())), calls


def _timm(name: str, calls: Inputs, **keywords: Any) -> Row:
    return f"Vision({_call('timm.create_model', repr(name), num_classes=10, **keywords)})", calls


def _torchvision(name: str, calls: Inputs, *written: str, **keywords: Any) -> Row:
    return f"Vision({_call(f'torchvision.models.{name}', *written, num_classes=10, **keywords)})", calls


def _boxes(name: str, *written: str, **keywords: Any) -> Row:
    return _call("BoxDetector", f"torchvision.models.detection.{name}", *written, **keywords), inputs.ONE_IMAGE


def _segmenter(name: str, layers: dict[str, str], head: str) -> Row:
    """On the first blocks of MobileNetV3."""
    features = "torchvision.models.mobilenet_v3_small().features[:5]"
    backbone = f"torchvision.models._utils.IntermediateLayerGetter({features}, {layers})"
    return f"Vision(torchvision.models.segmentation.{name}({backbone}, {head}), 'out')", IMAGES


# fmt: off
FAMILIES: dict[str, dict[str, Row]] = {
    "encoder": {
        "bert": _encoder("bert"),
        "distilbert": _encoder("distilbert", hidden_dim=128),
        "albert": _encoder("albert", embedding_size=32),
        "mpnet": _encoder("mpnet"),
        "deberta_v2": _encoder("deberta-v2", relative_attention=True, position_buckets=8, pos_att_type=["p2c", "c2p"]),
        "modernbert": _encoder("modernbert", local_attention=16, cls_token_id=0, sep_token_id=2),
        "roformer": _encoder("roformer", embedding_size=64),
        "mobilebert": _encoder("mobilebert", embedding_size=32, intra_bottleneck_size=32, num_feedforward_networks=2),
        "roberta": _encoder("roberta"),
        "convbert": _encoder("convbert", embedding_size=32),
        "squeezebert": _encoder("squeezebert", embedding_size=64),
        "esm": _encoder("esm", position_embedding_type="rotary", token_dropout=True, mask_token_id=3),
        "electra": _encoder("electra", embedding_size=32),
        "ernie": _encoder("ernie", use_task_id=True),
        "nystromformer": _encoder("nystromformer", conv_kernel_size=5),
    },
    "decoder": {
        "gpt2": _decoder("gpt2"),
        "llama": _decoder("llama", num_key_value_heads=2),
        "mistral": _decoder("mistral", num_key_value_heads=2, sliding_window=8),
        "qwen3": _decoder("qwen3", num_key_value_heads=2, head_dim=16),
        "gemma2": _decoder("gemma2", num_key_value_heads=2, head_dim=16, sliding_window=8),
        "phi3": _decoder("phi3", num_key_value_heads=4),
        "gpt_neox": _decoder("gpt_neox"),
        "opt": _decoder("opt", ffn_dim=128, word_embed_proj_dim=32),
        "falcon": _decoder("falcon", inputs.cached(1)),
        "bloom": _decoder("bloom"),
        "gptj": _decoder("gptj", rotary_dim=8),
        "gpt_bigcode": _decoder("gpt_bigcode", inputs.cached(1)),
        "gemma3": _decoder("gemma3_text", num_key_value_heads=1, head_dim=16, sliding_window=8),
        "olmo2": _decoder("olmo2", num_key_value_heads=4),
        "cohere": _decoder("cohere", num_key_value_heads=2),
        "stablelm": _decoder("stablelm", num_key_value_heads=2, use_qkv_bias=True),
        "qwen2": _decoder("qwen2", num_key_value_heads=2),
        "starcoder2": _decoder("starcoder2", num_key_value_heads=2),
        "phi": _decoder("phi", num_key_value_heads=4, qk_layernorm=True),
        "glm": _decoder("glm", num_key_value_heads=2, head_dim=16),
    },
    "moe": {
        "mixtral": _moe("mixtral", num_local_experts=4),
        "qwen2_moe": _moe("qwen2_moe", num_experts=4, moe_intermediate_size=32, shared_expert_intermediate_size=64),
        "gpt_oss": _moe("gpt_oss", num_local_experts=4, head_dim=16, sliding_window=8, max_position_embeddings=131072),
        "deepseek_v3": _moe(
            "deepseek_v3", inputs.cached(1, 16, 8), num_key_value_heads=4, first_k_dense_replace=1, n_routed_experts=8,
            n_group=2, topk_group=1, moe_intermediate_size=32, q_lora_rank=32, kv_lora_rank=16, qk_nope_head_dim=16,
            qk_rope_head_dim=8, v_head_dim=16,
        ),
        "granite_moe": _moe("granitemoe", num_local_experts=4),
        "olmoe": _moe("olmoe", num_experts=4),
    },
    "seq2seq": {
        "t5": _seq2seq("t5", d_model=64, d_kv=8, d_ff=128, num_layers=1, num_heads=4),
        "bart": _seq2seq("bart", **_BOTH_SIDES, max_position_embeddings=64),
        "marian": _seq2seq(
            "marian", **_BOTH_SIDES, max_position_embeddings=64, activation_function="swish", scale_embedding=True,
        ),
        "m2m_100": _seq2seq("m2m_100", **_BOTH_SIDES, max_position_embeddings=64),
        "pegasus": _seq2seq("pegasus", **_BOTH_SIDES, max_position_embeddings=64),
        "umt5": _seq2seq("umt5", d_model=64, d_kv=8, d_ff=128, num_layers=1, num_heads=4),
        "mbart": _seq2seq("mbart", **_BOTH_SIDES, max_position_embeddings=64),
    },
    "convnet": {
        "resnet": _timm("resnet50", IMAGES, layers=[1] * 4, channels=[8, 16, 24, 32]),
        "mobilenet_v2": _torchvision(
            "MobileNetV2", IMAGES, inverted_residual_setting=[[1, 16, 1, 1], [4, 24, 2, 2], [4, 32, 1, 2]],
        ),
        "mobilenet_v3": _torchvision("mobilenet_v3_small", IMAGES, width_mult=0.35),
        "efficientnet": _timm("test_efficientnet", IMAGES),
        "convnext": _timm("convnextv2_atto", IMAGES, depths=[1] * 4, dims=[16, 32, 48, 64]),
        "densenet": _torchvision("DenseNet", IMAGES, growth_rate=8, block_config=[2, 2], num_init_features=16),
        "shufflenet_v2": _torchvision("ShuffleNetV2", IMAGES, "[2, 1, 1]", "[16, 24, 32, 48, 64]"),
        "nfnet": _timm("test_nfnet", IMAGES),
        "regnet": _timm("regnety_002", IMAGES),
        "ghostnet": _timm("ghostnet_050", IMAGES),
        "mobilenet_v4": _timm("mobilenetv4_conv_small_050", IMAGES),
        "resnest": _timm("resnest14d", IMAGES, channels=[16, 32, 48, 64]),
        "inception_next": _timm("inception_next_atto", IMAGES, depths=[1] * 4, dims=[16, 32, 48, 64]),
        "vovnet": _timm("ese_vovnet19b_slim_dw", IMAGES),
        "mnasnet": _torchvision("MNASNet", IMAGES, "0.25"),
        "res2net": _timm("res2net50_26w_4s", IMAGES, layers=[1] * 4, channels=[16, 32, 48, 64]),
        "edgenext": _timm("edgenext_xx_small", SQUARES, depths=[1, 2, 2, 2]),
        "repvit": _timm("repvit_m0_9", IMAGES, embed_dim=[16, 32, 48, 64], depth=[1] * 4),
    },
    "vision-transformer": {
        "vit": _timm("vit_tiny_patch16_224", SQUARES, img_size=64, embed_dim=64, depth=2, num_heads=4),
        "swin": _torchvision("SwinTransformer", SQUARES, "[4, 4]", "32", "[2, 1]", "[2, 4]", "[4, 4]"),
        "dinov2": _vision("", "dinov2", IMAGES, "last_hidden_state", **_PATCHES),
        "beit": _vision("ForImageClassification", "beit", SQUARES, **_PATCHES, use_relative_position_bias=True),
        "clip": _vision("", "clip_vision_model", SQUARES, "last_hidden_state pooler_output", **_PATCHES),
        "levit": _timm("levit_128s", SQUARES, img_size=64, embed_dim=[32, 64], num_heads=[2, 4], depth=[1, 1]),
        "eva02": _timm("eva02_tiny_patch14_224", SQUARES, img_size=64, patch_size=16, embed_dim=48, depth=2),
        "pvt_v2": _timm("pvt_v2_b0", IMAGES, depths=[1, 1], embed_dims=[16, 32], num_heads=[1, 2], sr_ratios=[4, 2]),
        "siglip": _vision("", "siglip_vision_model", SQUARES, "last_hidden_state pooler_output", **_PATCHES),
        "mobilevit": _vision(
            "ForImageClassification", "mobilevit", SQUARES, hidden_sizes=[16, 24, 32], expand_ratio=2.0,
            neck_hidden_sizes=[8, 8, 16, 16, 24, 32, 64],
        ),
        "swin_v2": _vision(
            "ForImageClassification", "swinv2", SQUARES, image_size=64, embed_dim=32, depths=[2, 1], num_heads=[2, 4],
            window_size=4,
        ),
        "poolformer": _vision("ForImageClassification", "poolformer", IMAGES, **_STAGES),
        "xcit": _timm("xcit_nano_12_p16_224", IMAGES, depth=2, embed_dim=64),
        "efficientvit": _timm("efficientvit_b0", IMAGES, depths=[1] * 5, head_widths=[64, 64]),
        "deit": _timm("deit_tiny_distilled_patch16_224", SQUARES, img_size=64, embed_dim=48, depth=2),
        "cait": _timm("cait_xxs24_224", SQUARES, img_size=64, embed_dim=64, depth=2),
        "mixer": ("Vision(timm.models.MlpMixer(10, img_size=64, embed_dim=64, num_blocks=2))", SQUARES),
        "focalnet": ("Vision(timm.models.FocalNet(num_classes=10, embed_dim=16, depths=[1] * 4))", IMAGES),
    },
    "detection": {
        "detr": _configured(
            "MaskedDetector", "detr", inputs.PADDED_IMAGES, **_BOTH_SIDES, num_queries=8,
            backbone_config={"model_type": "resnet", **_RESNET},
        ),
        "yolos": _vision(
            "ForObjectDetection", "yolos", IMAGES, "logits pred_boxes", **_PATCHES | {"image_size": [64, 64]},
            num_detection_tokens=8,
        ),
        "rt_detr": _vision(
            "ForObjectDetection", "rt_detr", SQUARES, "logits pred_boxes", **_BOTH_SIDES, num_queries=8,
            encoder_hidden_dim=64, encoder_in_channels=[32, 48, 64], decoder_in_channels=[64] * 3,
            hidden_expansion=0.25,
            backbone_config={"model_type": "rt_detr_resnet", "out_indices": [2, 3, 4], **_RESNET},
        ),
        "faster_rcnn": _boxes(
            "FasterRCNN", "box_roi_pool=torchvision.ops.MultiScaleRoIAlign(['0', '1'], 2, 2)",
            rpn_post_nms_top_n_test=20, box_detections_per_img=30,
        ),
        "retinanet": _boxes("RetinaNet", topk_candidates=20, detections_per_img=10),
        "conditional_detr": _configured(
            "MaskedDetector", "conditional_detr", inputs.PADDED_IMAGES, **_BOTH_SIDES, num_queries=8,
            backbone_config={"model_type": "resnet", **_RESNET},
        ),
        "deformable_detr": _configured(
            "MaskedDetector", "deformable_detr", inputs.PADDED_IMAGES, **_BOTH_SIDES | {"decoder_layers": 2},
            num_queries=8, num_feature_levels=2,
            backbone_config={"model_type": "resnet", "out_indices": [3, 4], **_RESNET},
        ),
    },
    "segmentation": {
        "segformer": _vision(
            "ForSemanticSegmentation", "segformer", IMAGES, num_encoder_blocks=2, depths=[1, 1], hidden_sizes=[16, 32],
            decoder_hidden_size=32, num_labels=5,
        ),
        "deeplab_v3": _segmenter(
            "DeepLabV3", {"4": "out"}, "torchvision.models.segmentation.deeplabv3.DeepLabHead(40, 5, (1, 2, 3))",
        ),
        "lraspp": _segmenter("LRASPP", {"2": "low", "4": "high"}, "24, 40, 5"),
        "upernet": _vision(
            "ForSemanticSegmentation", "upernet", SQUARES, hidden_size=32, pool_scales=[1, 2], use_auxiliary_head=False,
            num_labels=5, backbone_config={"model_type": "convnext", "out_indices": [1, 2, 3, 4], **_STAGES},
        ),
        "depth_anything": _vision(
            "ForDepthEstimation", "depth_anything", IMAGES, "predicted_depth", patch_size=16, fusion_hidden_size=16,
            reassemble_hidden_size=64, neck_hidden_sizes=[8, 16], reassemble_factors=[2, 1], head_hidden_size=8,
            depth_estimation_type="metric",
            backbone_config={"model_type": "dinov2", "out_indices": [1, 2], "reshape_hidden_states": False, **_PATCHES},
        ),
        "glpn": _vision(
            "ForDepthEstimation", "glpn", SQUARES, "predicted_depth", num_encoder_blocks=2, depths=[1, 1],
            hidden_sizes=[16, 32], decoder_hidden_size=16,
        ),
        "fcn": _segmenter("FCN", {"4": "out"}, "torchvision.models.segmentation.fcn.FCNHead(40, 5)"),
    },
    "speech": {
        "whisper": _configured(
            "Transcriber", "whisper", inputs.MELS_AND_TEXT, **_BOTH_SIDES | _WORDS, num_mel_bins=16,
            max_source_positions=30, max_target_positions=32, decoder_start_token_id=0,
        ),
        "wav2vec2": _ctc("wav2vec2"),
        "wavlm": _ctc("wavlm", feat_extract_norm="layer", do_stable_layer_norm=True),
        "conformer": _ctc("wav2vec2-conformer", num_hidden_layers=1, conv_depthwise_kernel_size=7),
        "moonshine": _configured(
            "Transcriber", "moonshine", inputs.SOUND_AND_TEXT, **_WORDS, hidden_size=64, intermediate_size=128,
            encoder_num_hidden_layers=1, decoder_num_hidden_layers=1, encoder_num_attention_heads=4,
            decoder_num_attention_heads=4,
        ),
        "hubert": _ctc("hubert"),
        "sew": _ctc("sew"),
        "data2vec_audio": _ctc("data2vec-audio", num_conv_pos_embeddings=2),
        "speech_to_text": _configured(
            "Transcriber", "speech_to_text", inputs.MELS_AND_TEXT, **_BOTH_SIDES | _WORDS, input_feat_per_channel=60,
            conv_channels=32, max_source_positions=32, max_target_positions=32,
        ),
        "unispeech_sat": _ctc("unispeech-sat"),
    },
}
# fmt: on
