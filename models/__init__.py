"""The bundled ONNX models. Data only."""
