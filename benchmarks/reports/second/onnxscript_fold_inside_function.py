# https://github.com/microsoft/onnxscript/issues/2673, red on onnxscript 0.5.6
# Constant folding inside a function makes an initializer, which a function cannot hold.
import onnx
import onnx_ir as ir
from onnxscript.optimizer import fold_constants

TEXT = """
<ir_version: 9, opset_import: ["" : 19, "local" : 1]>
main (float p) => (float q) {
    q = local.complement (p)
}
<domain: "local", opset_import: ["" : 19]>
complement (value) => (rest) {
    whole = Constant <value_int = 1> ()
    one = Cast <to = 1> (whole)
    rest = Sub (one, value)
}
"""

before = onnx.parser.parse_model(TEXT)
onnx.checker.check_model(before)

model = ir.from_proto(before)
fold_constants(model)
after = ir.to_proto(model)

print(onnx.printer.to_text(after))
onnx.checker.check_model(after)
