"""Small FBX files, as text or binary, whose motion can be worked out on paper."""

import base64
import struct
import zlib
from typing import NamedTuple

import kit

SECOND = 46186158000
STEP, LINEAR, CUBIC, AUTOMATIC, TCB = 0x2, 0x4, 0x408, 0x6108, 0x208
WEIGHTED = CUBIC | 0x3000000
SIZES = {"i": "i", "l": "q", "f": "f", "d": "d"}


class Array(NamedTuple):
    kind: str
    items: list


class Name(NamedTuple):
    kind: str
    name: str


class Record:
    def __init__(self, name, *values, children=(), **leaves):
        self.name, self.values = name, values
        self.children = [*children, *(Record(key, value) for key, value in leaves.items())]

    def text(self):
        inner = "".join(child.text() for child in self.children)
        body = f" {{\n{inner}}}" if inner else ""
        return f"{self.name}: {', '.join(map(spelled, self.values))}{body}\n"

    def binary(self, start):
        values = b"".join(map(packed, self.values))
        body = bytes([len(self.name)]) + self.name.encode() + values
        for child in self.children:
            body += child.binary(start + 24 + len(body))
        body += bytes(25 if self.children else 0)
        return struct.pack("<QQQ", start + 24 + len(body), len(self.values), len(values)) + body


def spelled(value):
    if isinstance(value, Array):
        items = value.items
        if value.kind == "f" and len(items) == 4:  # A key's style: floats, spelled by their bits.
            items = struct.unpack("<4i", struct.pack("<4f", *items))
        return f"*{len(items)} {{\na: {','.join(map(str, items))}\n}}"
    if isinstance(value, Name):
        return f'"{value.kind}::{value.name}"'
    if isinstance(value, bytes):
        return f'"{base64.b64encode(value).decode()}"'
    return f'"{value}"' if isinstance(value, str) else str(value)


def packed(value):
    if isinstance(value, Array):
        data = zlib.compress(struct.pack(f"<{len(value.items)}{SIZES[value.kind]}", *value.items))
        return value.kind.encode() + struct.pack("<III", len(value.items), 1, len(data)) + data
    if isinstance(value, Name):
        value = f"{value.name}\0\1{value.kind}"
    if isinstance(value, str):
        return b"S" + struct.pack("<I", len(value.encode())) + value.encode()
    if isinstance(value, bytes):
        return b"R" + struct.pack("<I", len(value)) + value
    if isinstance(value, int):
        return struct.pack("<cq", b"L", value)
    return struct.pack("<cd", b"D", value)


def properties(fields):
    """Write Lcl_Scaling for "Lcl Scaling"."""
    return Record("Properties70", children=[
        Record("P", key.replace("_", " "), "", "", "",
               *(value if type(value) is tuple else [value]))
        for key, value in fields.items()])


def reaches(out, next_in):
    """The float whose bits are a key's two weights."""
    return struct.unpack("<f", struct.pack("<HH", round(out * 9999), round(next_in * 9999)))[0]


class Fbx:
    def __init__(self, start_s=0, stop_s=0):
        self.objects, self.connections = [], []
        self.take = self.add("AnimationStack", "take", "", None, LocalStart=round(start_s * SECOND),
                             LocalStop=round(stop_s * SECOND))
        self.layer()

    def add(self, kind, name, subclass, above, *children, drives=None, **fields):
        number = len(self.objects) + 1
        self.objects.append(Record(kind, number, Name(kind, name), subclass,
                                   children=[properties(fields), *children]))
        if above is not None:
            self.connect(number, above, drives)
        return number

    def connect(self, below, above, drives=None):
        self.connections.append(Record("C", "OP", below, above, drives) if drives
                                else Record("C", "OO", below, above))

    def layer(self, **fields):
        """Later keys go into it."""
        self.top_layer = self.add("AnimationLayer", "layer", "", self.take, **fields)

    def node(self, name, parent=0, at=(0, 0, 0), **fields):
        return self.add("Model", name, "Null", parent, Lcl_Translation=at, **fields)

    def mesh(self, node, points=(0, 0, 0, 1, 0, 0, 0, 1, 0), corners=(0, 1, -3), *layers):
        return self.add("Geometry", "", "Mesh", node, Record("Vertices", Array("d", points)),
                        Record("PolygonVertexIndex", Array("i", corners)), *layers)

    def shapes(self, mesh, percent, *shapes):
        """Each shape is (the percent that reaches it, a control point, its offset)."""
        channel = self.add("Deformer", "lift", "BlendShapeChannel",
                           self.add("Deformer", "", "BlendShape", mesh),
                           Record("FullWeights", Array("d", [each[0] for each in shapes])),
                           DeformPercent=percent)
        for _, point, offset in shapes:
            self.add("Geometry", "shape", "Shape", channel, Record("Indexes", Array("i", [point])),
                     Record("Vertices", Array("d", offset)))
        return channel

    def skin(self, mesh, bone, points, bound_at):
        cluster = self.add(
            "Deformer", "", "Cluster", self.add("Deformer", "", "Skin", mesh),
            Record("Indexes", Array("i", points)),
            Record("Weights", Array("d", [0.5] * len(points))),
            Record("Transform", Array("d", [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0,
                                            *(-each for each in bound_at), 1])))
        self.connect(bone, cluster)

    def key(self, target, name, axis, keys, flags=LINEAR, style=(0, 0, 0, 0), *more):
        """`keys` is {time: value}."""
        driver = self.add("AnimationCurveNode", "", "", self.top_layer)
        self.connect(driver, target, name)
        self.add("AnimationCurve", "", "", driver,
                 Record("KeyTime", Array("l", [round(time * SECOND) for time in keys])),
                 Record("KeyValueFloat", Array("d", list(keys.values()))),
                 Record("KeyAttrFlags", Array("i", [flags])),
                 Record("KeyAttrDataFloat", Array("f", style)),
                 Record("KeyAttrRefCount", Array("i", [len(keys)])), *more, drives=f"d|{axis}")
        return self

    def records(self):
        return [Record("FBXHeaderExtension", FBXVersion=7500),
                Record("Objects", children=self.objects),
                Record("Connections", children=self.connections)]

    def text(self):
        return "; FBX 7.5.0 project file\n" + "".join(each.text() for each in self.records())

    def binary(self):
        data = b"Kaydara FBX Binary  \0\x1a\0" + struct.pack("<I", 7500)
        for record in self.records():
            data += record.binary(len(data))
        return data + bytes(25)

    def both(self, name="a.fbx"):
        return [kit.write(name, self.text()), kit.write(name, self.binary())]


def layer_element(name, mapping, **arrays):
    return Record(f"LayerElement{name}", 0, MappingInformationType=mapping,
                  ReferenceInformationType="IndexToDirect", **arrays)


def everything():
    """A little of each thing that the reader knows. tests/data/everything.fbx is its text."""
    fbx = Fbx(0, 2)
    hip = fbx.node("hip", RotationPivot=(0, 1, 0), PreRotation=(9, 8, 7), RotationOrder=3, Note="a")
    knee = fbx.node("knee", hip, (0, 1, 0), InheritType=2, GeometricScaling=(1, 2, 3))
    fbx.node("foot", knee, (0, 1, 0), InheritType=0)
    mesh = fbx.mesh(knee, (0, 0, 0, 2, 0, 0, 1, 1, 0, 2, 2, 0, 0, 2, 0), (0, 1, 2, 3, -5, 0, 1, -3),
                    layer_element("Normal", "ByVertice", Normals=Array("d", [0, 0, 1] * 5)),
                    layer_element("UV", "ByPolygonVertex", UV=Array("d", [0, 0, 1, 1]),
                                  UVIndex=Array("i", [0, 1] * 4)),
                    layer_element("Material", "ByPolygon", Materials=Array("i", [0, 1])))
    for _ in range(2):
        material = fbx.add("Material", "", "", knee, DiffuseColor=(1, 0, 0))
    texture = fbx.add("Texture", "", "", material, Record("FileName", "a.png"),
                      drives="DiffuseColor")
    fbx.add("Video", "", "Clip", texture, Record("Content", b"no picture"))
    fbx.skin(mesh, hip, [0, 1, 4], (0, 1, 0))
    fbx.key(fbx.shapes(mesh, 20, (50, 2, (0, 2, 0)), (100, 1, (3, 0, 0))), "DeformPercent",
            "DeformPercent", {0: 0, 1: 100}, AUTOMATIC)
    fbx.key(hip, "Lcl Scaling", "Y", {0: 1, 1: 3, 2: 1}, TCB)
    fbx.key(hip, "Lcl Rotation", "Z", {0: 0, 1: 90}, WEIGHTED, (1, 2, reaches(0.1, 0.6), 0))
    fbx.layer(Weight=50)
    return fbx.key(hip, "Lcl Rotation", "X", {0: 0, 1: 10, 3: 20}, STEP)
