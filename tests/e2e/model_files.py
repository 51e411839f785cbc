"""Small model files, written as text, whose motion can be worked out on paper."""

import base64
import json
import struct
import unittest
import zlib

import kit

needs_assimp = unittest.skipUnless(kit.built_with("assimp"), "this build has no assimp")

BYTE, UBYTE, SHORT, USHORT, UINT, FLOAT = 5120, 5121, 5122, 5123, 5125, 5126
CODES = {BYTE: "b", UBYTE: "B", SHORT: "h", USHORT: "H", UINT: "I", FLOAT: "f"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}


class Gltf:
    """A glTF whose `data` starts as one triangle, for any node that says "mesh": 0."""

    def __init__(self, nodes):
        children = {child for node in nodes for child in node.get("children", [])}
        self.buffer = b""
        self.data = {"asset": {"version": "2.0"}, "nodes": nodes, "scene": 0,
                     "scenes": [{"nodes": [i for i in range(len(nodes)) if i not in children]}],
                     "accessors": [], "bufferViews": []}
        corners = self.accessor([0, 0, 0, 1, 0, 0, 0, 1, 0], "VEC3")
        self.primitive = {"attributes": {"POSITION": corners}}
        self.data["meshes"] = [{"primitives": [self.primitive]}]

    def accessor(self, numbers, shape="SCALAR", kind=FLOAT):
        packed = struct.pack(f"<{len(numbers)}{CODES[kind]}", *numbers)
        self.data["bufferViews"].append(
            {"buffer": 0, "byteOffset": len(self.buffer), "byteLength": len(packed)})
        self.buffer += packed
        self.data["accessors"].append(
            {"bufferView": len(self.data["accessors"]), "componentType": kind, "type": shape,
             "count": len(numbers) // WIDTHS[shape], "normalized": kind != FLOAT})
        return len(self.data["accessors"]) - 1

    def animate(self, node, path, times, values, interpolation="LINEAR", kind=FLOAT):
        shape = {"rotation": "VEC4", "weights": "SCALAR"}.get(path, "VEC3")
        clip = self.data.setdefault("animations", [{"channels": [], "samplers": []}])[0]
        clip["channels"].append(
            {"sampler": len(clip["samplers"]), "target": {"node": node, "path": path}})
        clip["samplers"].append({"input": self.accessor(times), "interpolation": interpolation,
                                 "output": self.accessor(values, shape, kind)})
        return self

    def add_target(self, offsets):
        self.primitive.setdefault("targets", []).append(
            {"POSITION": self.accessor(offsets, "VEC3")})
        return self

    def whole(self, uri=None):
        inline = "data:application/octet-stream;base64," + base64.b64encode(self.buffer).decode()
        return {**self.data, "buffers": [{"uri": uri or inline, "byteLength": len(self.buffer)}]}


def bar(kind=FLOAT, full=1):
    """The triangle (0, 0) (1, 0) (0, 2), skinned. Its top is on an elbow at (0, 1), which is bent
    90 degrees and so takes it to (-1, 1)."""
    gltf = Gltf([{"mesh": 0, "skin": 0}, {"children": [2]},
                 {"translation": [0, 1, 0], "rotation": [0, 0, 0.5 ** 0.5, 0.5 ** 0.5]}])
    gltf.primitive["attributes"] = {
        "POSITION": gltf.accessor([0, 0, 0, 1, 0, 0, 0, 2, 0], "VEC3"),
        "JOINTS_0": gltf.accessor([0, 1, 0, 0] * 3, "VEC4", UBYTE),
        "WEIGHTS_0": gltf.accessor([full, 0, 0, 0] * 2 + [0, full, 0, 0], "VEC4", kind)}
    turn = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0]
    matrices = gltf.accessor([*turn, 0, 0, 0, 1, *turn, 0, -1, 0, 1], "MAT4")
    gltf.data["skins"] = [{"joints": [1, 2], "inverseBindMatrices": matrices}]
    return gltf


def png(*pixels):
    """One row of (red, green, blue)."""
    def chunk(kind, data):
        check = struct.pack(">I", zlib.crc32(kind + data))
        return struct.pack(">I", len(data)) + kind + data + check
    row = b"\0" + bytes(part for pixel in pixels for part in pixel)
    header = struct.pack(">IIBBBBB", len(pixels), 1, 8, 2, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
            + chunk(b"IDAT", zlib.compress(row)) + chunk(b"IEND", b""))


def bounds(values):
    return place(values, "bounds.low"), place(values, "bounds.high")


def write_gltf(gltf):
    return kit.write("model.gltf", json.dumps(gltf.whole()))


def place(values, node):
    """A node's position in a dump, rounded so that it can be compared exactly."""
    return tuple(round(values[f"{node}.{axis}"], 4) for axis in "xyz")


# At 1 s the root is at (10, 0, 0), turned Z X Y = 90 90 0, which puts its child at (10, 0, 1).
BVH = """HIERARCHY
ROOT Hips
{
\tOFFSET 0 0 0
\tCHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
\tJOINT Spine
\t{
\t\tOFFSET 0 1 0
\t\tCHANNELS 3 Zrotation Xrotation Yrotation
\t\tEnd Site
\t\t{
\t\t\tOFFSET 0 1 0
\t\t}
\t}
}
MOTION
Frames: 3
Frame Time: 1
0 0 0 0 0 0 0 0 0
10 0 0 90 90 0 0 0 0
20 0 0 0 0 0 0 0 0
"""


def fbx(arm, tip):
    """The node `arm` and its child `tip` have these properties. Each turns from 0 to 90 degrees
    about z in 1 s. `tip` is at (1, 0, 0) on `arm`, and `end` likewise on `tip`."""
    objects = connections = ""
    along = {"Lcl Translation": (1, 0, 0)}
    for i, (name, fields) in enumerate([("arm", arm), ("tip", tip | along), ("end", along)], 1):
        lines = "".join(f'P: "{key}", "Vector3D", "Vector", "",{x},{y},{z}\n'
                        for key, (x, y, z) in fields.items())
        objects += (f'Model: {i}, "Model::{name}", "Null" {{\nVersion: 232\n'
                    f'Properties70: {{\n{lines}}}\n}}\n')
        connections += f'C: "OO",{i},{i - 1}\n'
    for i in (1, 2):
        objects += (f'AnimationCurveNode: 1{i}, "AnimCurveNode::R", "" {{\n}}\n'
                    f'AnimationCurve: 2{i}, "AnimCurve::", "" {{\n'
                    'KeyTime: *2 {\na: 0,46186158000\n}\nKeyValueFloat: *2 {\na: 0,90\n}\n}\n')
        connections += (f'C: "OO",1{i},9\nC: "OP",1{i},{i}, "Lcl Rotation"\n'
                        f'C: "OP",2{i},1{i}, "d|Z"\n')
    return f"""; FBX 7.4.0 project file
FBXHeaderExtension: {{
FBXVersion: 7400
}}
GlobalSettings: {{
Properties70: {{
P: "TimeMode", "enum", "", "",11
}}
}}
Objects: {{
{objects}AnimationStack: 8, "AnimStack::turn", "" {{
}}
AnimationLayer: 9, "AnimLayer::base", "" {{
}}
}}
Connections: {{
{connections}C: "OO",9,8
}}
"""


def collada(second_name):
    """Two nodes, of which the second goes from x = 0 to x = 4 in 2 s."""
    def source(name, numbers, kind):
        return (f'<source id="{name}"><float_array id="{name}-a" count="2">{numbers}</float_array>'
                f'<technique_common><accessor source="#{name}-a" count="2" stride="1">'
                f'<param name="{kind}" type="float"/></accessor></technique_common></source>')

    return f"""<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<library_animations><animation id="slide">
{source("in", "0 2", "TIME")}{source("out", "0 4", "X")}
<sampler id="s"><input semantic="INPUT" source="#in"/><input semantic="OUTPUT" source="#out"/>
</sampler><channel source="#s" target="id2/move.X"/>
</animation></library_animations>
<library_visual_scenes><visual_scene id="scene">
<node id="id1" name="post"><translate sid="move">0 1 0</translate></node>
<node id="id2" name="{second_name}"><translate sid="move">0 2 0</translate></node>
</visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene>
</COLLADA>
"""
