"""Make the healthy ONNX models of the verdict benchmark, in five sets, from FOLDER/first to FOLDER/fifth.

Each is NAME.onnx, with NAME.npz for one set of inputs. They are the architectures suite, deployment forms of some of
its models, and pretrained models from Hugging Face. It needs the extra `architectures`. A model that is there is kept.

Which set a model is in depends on no result. The later sets have the models of `LATER`, the other architectures
alternate within each family, and any other deployment form goes with its source.
"""

import argparse
import functools
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

os.environ |= {"ORT_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}

import huggingface_hub
import numpy as np
import onnx
import onnxruntime
import timm
import torch
import transformers
from onnxruntime import quantization
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer
from onnxruntime.transformers import optimizer
from onnxruntime.transformers.onnx_model import OnnxModel

from harness.backend_kit.torch_models import to_plain, to_tensors
from harness.case.tensors import Symbolic
from harness.case.types import Case
from harness.suites import architecture_inputs
from harness.suites.architecture_table import FAMILIES
from harness.suites.architectures import architecture_cases
from harness.wire.values import leaves, map_leaves, name_outputs

SETS = FIRST, SECOND, THIRD, FOURTH, FIFTH = "first", "second", "third", "fourth", "fifth"
LATER = {
    THIRD: """roberta convbert squeezebert esm gptj gpt_bigcode gemma3 olmo2 cohere stablelm granite_moe pegasus umt5
    regnet ghostnet mobilenet_v4 resnest inception_next siglip mobilevit swin_v2 poolformer xcit efficientvit
    conditional_detr deformable_detr depth_anything glpn hubert sew data2vec_audio speech_to_text""",
    FOURTH: """electra ernie nystromformer qwen2 starcoder2 phi glm olmoe mbart vovnet mnasnet res2net edgenext
    repvit deit cait mixer focalnet fcn unispeech_sat""",
    FIFTH: """gpt_neox_float16 modernbert_float16 vit_float16 convnext_float16 t5_float16 wav2vec2_float16
    resnet_float16 llama_int8 bart_int8 dinov2_int8 whisper_int8 roformer_int8 mixtral_int8 densenet_qdq
    shufflenet_v2_qdq mobilenet_v3_qdq convnext_qdq segformer_qdq bert_qdq res2net_qdq fcn_qdq llama_int4
    qwen3_int4 opt_int4 albert_fused mpnet_fused""",
}
EXPORTERS = DYNAMO, TORCHSCRIPT = "dynamo", "torchscript"
SENTENCES = ["The ferry left an hour late, but the view of the harbour made up for it.", "A dull and tiring film."]
CLOSE = 1e-3
"""How far an export may be from eager PyTorch, as a share of an output's largest value."""

Feed = dict[str, Any]


class Unhealthy(Exception):
    """The model was not made, or is not right."""


@dataclass(frozen=True)
class Recipe:
    name: str
    group: str
    make: Callable[[Path], tuple[Feed, str]]
    """It writes the model there, and gives its inputs and a note."""


def run_plainly(path: Path, feeds: list[Feed]) -> list[list[Any]]:
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    found = [session.run(None, {each.name: feed[each.name] for each in session.get_inputs()}) for feed in feeds]
    for outputs in found:
        for declared, output in zip(session.get_outputs(), outputs, strict=True):
            if any(
                isinstance(said, int) and said != size for said, size in zip(declared.shape, output.shape, strict=False)
            ):
                raise Unhealthy(f"{declared.name} is declared as {declared.shape}, and is {list(output.shape)}")
    return found


def largest_error(expected: list[Any], actual: list[Any]) -> float:
    if (wanted := [each.shape for each in expected]) != (shapes := [each.shape for each in actual]):
        raise Unhealthy(f"the outputs have the shapes {shapes}, not {wanted}")
    pairs = zip(expected, actual, strict=True)
    return float(np.max([np.abs(right - got).max() / np.abs(right).max() for right, got in pairs]))


def export(model: Any, calls: list[Feed], axes: Symbolic, first: str, path: Path) -> tuple[Feed, str]:
    """With the exporter `first`, or with the other one if that fails. Every call is held against eager PyTorch."""
    with torch.no_grad():
        goldens = [name_outputs(to_plain(model(**to_tensors(call)))) for call in calls]
    feeds, example, notes = [leaves(call) for call in calls], to_tensors(calls[0]), []
    shapes = {name: map_leaves(lambda leaf, _: axes.get(leaf), value, name) for name, value in example.items()}
    names = {"input_names": list(feeds[0]), "output_names": list(goldens[0])}
    options = {
        DYNAMO: {"dynamo": True, "dynamic_shapes": shapes, "external_data": False, "verbose": False},
        TORCHSCRIPT: {"dynamo": False, "dynamic_axes": axes, "opset_version": 17},
    }
    for exporter in sorted(EXPORTERS, key=lambda each: each != first):
        try:
            torch.onnx.export(model, tuple(example.values()), path, **names, **options[exporter])
            onnx.checker.check_model(path)
            pairs = zip(goldens, run_plainly(path, feeds), strict=True)
            error = np.max([largest_error(list(golden.values()), outputs) for golden, outputs in pairs])
            if not error <= CLOSE:
                raise Unhealthy(f"it is off by {error:.1e}")
        except Exception as failure:
            notes.append(f"{exporter} failed: {' '.join(str(failure.__cause__ or failure).split())[:400]}")
        else:
            return feeds[0], "; ".join([f"{exporter}, off by {error:.1e}", *notes])
    raise Unhealthy("; ".join(notes))


def architecture(case: Case, exporter: str, path: Path) -> tuple[Feed, str]:
    source: dict[str, Any] = {}
    exec(case.model.text or "", source)
    return export(source["Model"]().eval(), [call.inputs for call in case.calls], case.axes, exporter, path)


def float16(source: Path, path: Path, feed: Feed) -> None:
    model = OnnxModel(onnx.load(source))
    model.convert_float_to_float16(use_symbolic_shape_infer=False, keep_io_types=True)
    model.save_model_to_file(str(path))


def int8(source: Path, path: Path, feed: Feed) -> None:
    quantization.quantize_dynamic(source, path)


def qdq(source: Path, path: Path, feed: Feed) -> None:
    class Reader(quantization.CalibrationDataReader):  # type: ignore[misc]
        feeds = iter([feed])

        def get_next(self) -> Feed | None:
            return next(self.feeds, None)

    quantization.quantize_static(source, path, Reader(), per_channel=True)


def int4(source: Path, path: Path, feed: Feed) -> None:
    quantizer = MatMulNBitsQuantizer(onnx.load(source), block_size=32, is_symmetric=True)
    quantizer.process()
    quantizer.model.save_model_to_file(str(path))


def fused(source: Path, path: Path, feed: Feed) -> None:
    model_type = source.stem if source.stem in optimizer.MODEL_TYPES else "bert"
    heads, width = {"minilm": (12, 384), "distilbert_sst2": (12, 768)}.get(source.stem, (4, 64))
    optimizer.optimize_model(str(source), model_type, heads, width, opt_level=0).save_model_to_file(str(path))


FORMS: dict[Callable[[Path, Path, Feed], None], list[str]] = {
    float16: ["bert", "distilbert", "mistral", "llama", "roberta", "gemma3", "electra", "qwen2"],
    int8: ["albert", "mpnet", "gpt2", "qwen3", "convbert", "olmo2", "ms_marco", "ernie", "starcoder2", "e5"],
    qdq: ["resnet", "mobilenet_v2", "vit", "efficientnet", "regnet", "mobilevit", "mnasnet", "deit", "vovnet"],
    int4: ["gemma2", "phi3", "stablelm", "phi"],
    fused: ["bert", "distilbert", "gpt2", "bart", "minilm", "distilbert_sst2", "roberta", "electra"],
}


def deployed(form: Callable[[Path, Path, Feed], None], source: Path, path: Path) -> tuple[Feed, str]:
    """A lossy form has no right answer, so its distance from its source is only reported."""
    feed = dict(np.load(source.with_suffix(".npz")))
    with tempfile.TemporaryDirectory() as folder:  # the quantizers write beside their input
        form(Path(shutil.copy(source, folder)), path, feed)
    error = largest_error(*(run_plainly(each, [feed])[0] for each in (source, path)))
    if not np.isfinite(error) or (form is fused and error > CLOSE):
        raise Unhealthy(f"it is off by {error:.1e}")
    before, after = ({node.op_type for node in onnx.load(each).graph.node} for each in (source, path))
    return feed, f"off by {error:.1e} from {source.stem}; new operators: {' '.join(sorted(after - before))}"


class Named(torch.nn.Module):  # type: ignore[misc]
    """A model of transformers that takes its inputs by position, and gives one output."""

    def __init__(self, net: Any, output: str) -> None:
        super().__init__()
        self.net, self.output = net, output


class OnText(Named):
    def forward(self, input_ids: Any, attention_mask: Any) -> Any:
        return {self.output: self.net(input_ids=input_ids, attention_mask=attention_mask)[self.output]}


class OnTensor(Named):
    def forward(self, x: Any) -> Any:
        found = self.net(x)
        return {self.output: found if torch.is_tensor(found) else found[self.output]}


def tokens(repository: str, sentences: list[str]) -> Feed:
    tokenizer = transformers.AutoTokenizer.from_pretrained(repository)
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    return dict(tokenizer(sentences, padding=True, return_tensors="np"))


def text_model(task: str, repository: str, exporter: str, path: Path) -> tuple[Feed, str]:
    net = getattr(transformers, task).from_pretrained(repository)
    net.config.use_cache = False
    axes = architecture_inputs.TEXT.axes
    calls = [{name: each[name] for name in axes} for each in (tokens(repository, SENTENCES[n:]) for n in (0, 1))]
    return export(
        OnText(net, "last_hidden_state" if task == "AutoModel" else "logits").eval(), calls, axes, exporter, path
    )


def image_model(load: Callable[[], Any], exporter: str, path: Path, output: str = "logits") -> tuple[Feed, str]:
    make, random = architecture_inputs.IMAGES.make, np.random.RandomState(0)
    calls = [{"x": make(random, *sizes)["images"]} for sizes in [(2, 224, 224), (1, 160, 192)]]
    return export(OnTensor(load(), output).eval(), calls, {"x": {0: "batch", 2: "height", 3: "width"}}, exporter, path)


def whisper_encoder(path: Path) -> tuple[Feed, str]:
    """Its input is the log-mel spectrum of five seconds of a wavering tone with harmonics."""
    repository, seconds = "openai/whisper-tiny", np.arange(80_000) / 16_000
    sound = sum(np.sin(2 * np.pi * n * (140 * seconds + 4 * np.sin(5 * seconds))) / (9 * n) for n in range(1, 20))
    extractor = transformers.AutoFeatureExtractor.from_pretrained(repository)
    mels = extractor(sound * np.sin(7 * seconds) ** 2, sampling_rate=16_000, return_tensors="np")["input_features"]
    model = OnTensor(transformers.WhisperModel.from_pretrained(repository).encoder, "last_hidden_state").eval()
    calls = [{"x": mels}, {"x": np.concatenate([mels, np.roll(mels, 700, axis=2)])}]
    return export(model, calls, {"x": {0: "batch"}}, TORCHSCRIPT, path)


def published(repository: str, file: str, feed: Feed, path: Path) -> tuple[Feed, str]:
    shutil.copyfile(huggingface_hub.hf_hub_download(repository, file), path)
    if not all(np.isfinite(output).all() for output in run_plainly(path, [feed])[0]):
        raise Unhealthy("an output is not finite")
    return feed, "as published"


def minilm(file: str, path: Path) -> tuple[Feed, str]:
    return published("Xenova/all-MiniLM-L6-v2", file, tokens("sentence-transformers/all-MiniLM-L6-v2", SENTENCES), path)


def piper(voice: str, path: Path) -> tuple[Feed, str]:
    """With the voice's usual noise, so two runs differ."""
    ids = np.array([[1, 0, 20, 0, 59, 0, 24, 0, 120, 0, 27, 0, 100, 0, 2]])
    feed = {"input": ids, "input_lengths": np.array([ids.size]), "scales": np.array([0.667, 1, 0.8], np.float32)}
    return published("rhasspy/piper-voices", f"en/en_US/{voice}/medium/en_US-{voice}-medium.onnx", feed, path)


def set_of(name: str, usual: str) -> str:
    return next((group for group, names in LATER.items() if name in names.split()), usual)


def sources() -> Iterator[Recipe]:
    partial, sst2 = functools.partial, "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
    resnet50 = partial(transformers.AutoModelForImageClassification.from_pretrained, "microsoft/resnet-50")
    resnet18 = partial(timm.create_model, "resnet18.a1_in1k", pretrained=True)
    yield Recipe("minilm", FIRST, partial(minilm, "onnx/model.onnx"))
    yield Recipe("resnet50", FIRST, partial(image_model, resnet50, TORCHSCRIPT))
    yield Recipe("distilgpt2", FIRST, partial(text_model, "AutoModelForCausalLM", "distilbert/distilgpt2", DYNAMO))
    yield Recipe("whisper_tiny_encoder", FIRST, whisper_encoder)
    yield Recipe("minilm_quantized", SECOND, partial(minilm, "onnx/model_quantized.onnx"))
    yield Recipe("resnet18", SECOND, partial(image_model, resnet18, DYNAMO))
    yield Recipe("distilbert_sst2", SECOND, partial(text_model, "AutoModelForSequenceClassification", sst2, DYNAMO))
    yield Recipe("piper", SECOND, partial(piper, "ljspeech"))
    reranker = "AutoModelForSequenceClassification", "cross-encoder/ms-marco-MiniLM-L6-v2"
    yield Recipe("ms_marco", THIRD, partial(text_model, *reranker, TORCHSCRIPT))
    yield Recipe("e5", FOURTH, partial(text_model, "AutoModel", "intfloat/e5-small-v2", DYNAMO))
    dinov2 = partial(transformers.AutoModel.from_pretrained, "facebook/dinov2-small")
    yield Recipe("dinov2_small", FOURTH, partial(image_model, dinov2, TORCHSCRIPT, output="last_hidden_state"))
    yield Recipe(
        "minilm_l12", FIFTH, partial(text_model, "AutoModel", "sentence-transformers/all-MiniLM-L12-v2", TORCHSCRIPT)
    )
    yield Recipe(
        "timm_resnet50",
        FIFTH,
        partial(image_model, partial(timm.create_model, "resnet50.a1_in1k", pretrained=True), DYNAMO),
    )
    yield Recipe("piper_john", FIFTH, partial(piper, "john"))
    for case in architecture_cases():
        place = list(FAMILIES[case.path.parent.name]).index(case.path.name)
        yield Recipe(
            case.path.name,
            set_of(case.path.name, SETS[place % 2]),
            partial(architecture, case, EXPORTERS[place // 2 % 2]),
        )


def recipes(folder: Path) -> list[Recipe]:
    """Set by set, and each form after its source."""
    found = {recipe.name: recipe for recipe in sources()}
    for form, names in FORMS.items():
        later = [each.rpartition("_")[0] for each in LATER[FIFTH].split() if each.endswith(f"_{form.__name__}")]
        for name in [*names, *later]:
            own, source = f"{name}_{form.__name__}", folder / found[name].group / f"{name}.onnx"
            found[own] = Recipe(own, set_of(own, found[name].group), functools.partial(deployed, form, source))
    return sorted(found.values(), key=lambda recipe: SETS.index(recipe.group))


def make_models(folder: Path, names: tuple[str, ...] = ()) -> list[Path]:
    """All the models, or those named. One that is not healthy is reported, and left out."""
    made = []
    for recipe in (each for each in recipes(folder) if not names or each.name in names):
        path = folder / recipe.group / f"{recipe.name}.onnx"
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                try:
                    feed, note = recipe.make(draft := Path(scratch, path.name))
                except Exception as error:
                    print(f"{recipe.group}/{recipe.name}: LEFT OUT: {type(error).__name__}: {error}", flush=True)
                    continue
                taken = [each.name for each in onnx.load(draft).graph.input if each.name in feed]
                np.savez(path.with_suffix(".npz"), **{name: feed[name] for name in taken})
                draft.replace(path)
            print(f"{recipe.group}/{recipe.name}: {note}", flush=True)
        made.append(path)
    return made


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these models")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - {recipe.name for recipe in recipes(arguments.folder)}:
        parser.error(f"there is no model {min(unknown)}")
    made = make_models(arguments.folder, tuple(arguments.names))
    print(", ".join(f"{sum(path.parent.name == group for path in made)} models in {group}" for group in SETS))


if __name__ == "__main__":
    main()
