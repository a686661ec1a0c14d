"""The networks, and the file that crates/photo/src/network.rs reads them from."""

import struct
from dataclasses import dataclass

import numpy as np
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval


@dataclass(frozen=True)
class Layer:
    kernel: int
    """A 3 by 3 kernel is padded, and no other is."""
    channels: int
    """The reader works on 16 at a time, so this is a multiple of that."""
    is_pooled: bool = False


# The last layer of each gives its outputs.
DIGITS = [
    Layer(3, 16, True),
    Layer(3, 32),
    Layer(3, 32, True),
    Layer(3, 64, True),
    Layer(3, 64),
    Layer(4, 96),
    Layer(1, 32),
]
MARKS = [Layer(3, 16, True), Layer(3, 32, True), Layer(3, 32), Layer(3, 32), Layer(1, 16)]
CLUES = [Layer(3, 16, True), Layer(3, 16, True), Layer(3, 32, True), Layer(3, 48), Layer(5, 64), Layer(1, 16)]
SUMS = [Layer(3, 16, True), Layer(3, 32, True), Layer(3, 48), Layer(3, 48, True), Layer(4, 96), Layer(1, 16)]


class Network(nn.Module):
    """Convolutions, of whose last one each channel's greatest value is an output."""

    def __init__(self, layers: list[Layer]) -> None:
        super().__init__()
        *layers, last = layers
        self.layers = layers
        inputs = [1] + [layer.channels for layer in layers]
        self.convolutions = [
            nn.Conv2d(channels, layer.channels, layer.kernel, padding=int(layer.kernel == 3), bias=False)
            for channels, layer in zip(inputs, layers, strict=False)
        ]
        self.norms = [nn.BatchNorm2d(layer.channels) for layer in layers]
        self.last = nn.Conv2d(inputs[-1], last.channels, last.kernel)
        self.body = nn.Sequential()
        for layer, convolution, norm in zip(layers, self.convolutions, self.norms, strict=True):
            self.body.extend([convolution, norm, nn.MaxPool2d(2) if layer.is_pooled else nn.Identity(), nn.ReLU()])
        self.body.append(self.last)

    def forward(self, cells: Tensor) -> Tensor:
        outputs: Tensor = self.body(cells)
        return outputs.amax(dim=(2, 3))

    def to_bytes(self) -> bytes:
        self.eval()
        hidden = zip(self.layers, self.convolutions, self.norms, strict=True)
        layers = [_pack(fuse_conv_bn_eval(convolution, norm), layer.is_pooled) for layer, convolution, norm in hidden]
        return b"".join([*layers, _pack(self.last, is_pooled=False)])


def _pack(convolution: nn.Conv2d, is_pooled: bool) -> bytes:
    """Four bytes of shape, each output's scale and bias, then 8-bit weights by row, column, input and output."""
    assert convolution.bias is not None
    weights = convolution.weight.detach().numpy().transpose(2, 3, 1, 0)
    kernel, _, inputs, outputs = weights.shape
    scales = abs(weights).max(axis=(0, 1, 2)) / 127
    return b"".join(
        [
            struct.pack("4B", kernel, inputs, outputs, is_pooled),
            scales.astype("<f4").tobytes(),
            convolution.bias.detach().numpy().astype("<f4").tobytes(),
            np.round(weights / scales).astype(np.int8).tobytes(),
        ]
    )
