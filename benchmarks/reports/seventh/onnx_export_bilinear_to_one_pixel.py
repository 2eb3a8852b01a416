import os
import tempfile

import numpy as np
import onnx
import onnxruntime as ort
import torch
import torch.nn.functional as F
from onnx import helper

OPSET = 18


class Shrink(torch.nn.Module):
    def forward(self, image):
        return F.interpolate(image, size=(1, 1), mode="bilinear", align_corners=False)


def run_ort(proto, image):
    runner = ort.InferenceSession(proto.SerializeToString(), providers=["CPUExecutionProvider"])
    return runner.run(None, {"image": image.numpy()})[0]


def coordinate_attribute(proto):
    resize = next(node for node in proto.graph.node if node.op_type == "Resize")
    return next(a for a in resize.attribute if a.name == "coordinate_transformation_mode")


def main():
    torch.manual_seed(0)
    net = Shrink().eval()
    image = torch.randn(1, 3, 10, 10)
    eager = net(image).numpy()

    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "shrink.onnx")
        torch.onnx.export(net, (image,), path, input_names=["image"], opset_version=OPSET)
        proto = onnx.load(path)

    attribute = coordinate_attribute(proto)
    print("exported mode:", helper.get_attribute_value(attribute))
    exported = run_ort(proto, image)

    attribute.s = b"half_pixel"
    edited = run_ort(proto, image)

    print("eager   :", eager.ravel())
    print("exported:", exported.ravel())
    print("edited  :", edited.ravel())
    print("exported matches eager:", np.allclose(eager, exported, atol=1e-6))
    print("edited matches eager  :", np.allclose(eager, edited, atol=1e-6))


if __name__ == "__main__":
    main()
