// Meshes, lit in eye space. gfx/surface.c defines each of these as 0 or 1: LIT, LIT_BY_VERTEX,
// FACETED, COLOURED, TEXTURED, CUT, FOGGY, SUNLIT, SHADE, CASTER, SIEVED.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
#endif

// `in_shadow` is the colour with no sun on it, if it is lit by vertex.
#if COLOURED
VARYING vec4 colour;
VARYING vec3 in_shadow;
#else
flat VARYING vec4 colour;
flat VARYING vec3 in_shadow;
#endif
VARYING vec3 normal;
VARYING vec3 position;
VARYING vec2 uv;
VARYING vec3 on_fine; // Its place on the shadow map's fine sheet, from -1 to 1.

uniform vec3 emission;
uniform vec3 towards_key, halfway, key, ambient, highlight;

const vec3 TOWARDS_FILL = vec3(0.82, -0.05, 0.57);
const vec3 FILL = vec3(0.13, 0.15, 0.19);
const vec3 SKY = vec3(0.24, 0.26, 0.31);
const vec3 EARTH = vec3(0.09, 0.08, 0.08);

// `sun` is how much of the key light arrives, from 0 to 1.
vec3 lit(vec3 surface, vec3 n, float sun)
{
    n *= inversesqrt(max(dot(n, n), 1e-36));
    vec3 direct = 0.85 * sun * max(dot(n, towards_key), 0.0) + FILL * max(dot(n, TOWARDS_FILL), 0.0);
    vec3 light = key * direct + ambient * mix(EARTH, SKY, 0.5 + 0.5 * n.y);

    // Schlick's stand-in for the cosine to the power 30. Squaring it trims its long tail.
    float facing = max(dot(n, halfway), 0.0);
    float gleam = facing / (30.0 - 29.0 * facing);

    // Light adds up in linear units, but colours are sRGB: the square root stands in for gamma.
    return surface * sqrt(light) + highlight * (sun * gleam * gleam);
}

#ifdef VERTEX

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 vertex_colour;
layout(location = 4) in mat4 mesh_to_world;
layout(location = 8) in vec4 instance_colour;

uniform mat4 world_to_eye, projection;
uniform vec4 diffuse;
uniform vec2 texture_offset;
uniform mat4 world_to_fine;
uniform float texel_m;

void main()
{
    vec4 world = mesh_to_world * vec4(vertex_position, 1.0);
    vec4 in_eye = world_to_eye * world;
    gl_Position = projection * in_eye;
#if CASTER
    gl_Position.z = max(gl_Position.z, -1.0); // However near the sun it is, it casts a shadow.
#endif
    gl_PointSize = 3.0;
    position = in_eye.xyz;
    uv = vertex_uv + texture_offset;
    colour = diffuse * instance_colour;
#if COLOURED
    colour *= vertex_colour;
#endif

    // The cofactors are the inverse transpose times the determinant, whose sign is all that counts.
    vec3 x = mesh_to_world[0].xyz, y = mesh_to_world[1].xyz, z = mesh_to_world[2].xyz;
    mat3 cofactors = mat3(cross(y, z), cross(z, x), cross(x, y));
    vec3 outwards = cofactors * vertex_normal;
    normal = mat3(world_to_eye) * outwards;
    normal = dot(x, cofactors[0]) < 0.0 ? -normal : normal;
#if SUNLIT && !FACETED
    // The map is read a texel off the surface, on the sunny side, clear of the surface's own shadow.
    outwards *= texel_m * inversesqrt(max(dot(outwards, outwards), 1e-36));
    world.xyz += (mat3(world_to_fine) * outwards).z < 0.0 ? outwards : -outwards;
#endif
#if SUNLIT || SHADE
    on_fine = (world_to_fine * world).xyz;
#endif
#if LIT_BY_VERTEX
    in_shadow = lit(colour.rgb, normal, 0.0);
    colour.rgb = lit(colour.rgb, normal, 1.0);
#endif
}

#else

uniform sampler2D image;
uniform float alpha_cutoff;
uniform vec2 fog_range;
uniform vec3 fog;

out vec4 fragment;

#if SUNLIT || SHADE

uniform highp sampler2DShadow shadow_map;
uniform vec2 fine_on_coarse; // Where the fine sheet's middle is on the coarse one.

const float SIDE = 768.0, COARSENESS = 8.0; // As in gfx/shadow_map.c.

// How many of the texels round a place let the sun through to this depth. One reading weighs the
// four nearest, and costs software GL a twelfth of a frame. So there are two, and neighbouring
// pixels take theirs along crossing lines, which softens an edge at any angle.
float filtered(vec2 place, float depth)
{
    const vec2 TEXEL = 1.0 / vec2(2.0 * SIDE, SIDE);
    bool odd = fract(0.5 * (gl_FragCoord.x + gl_FragCoord.y)) > 0.25;
    vec2 apart = vec2(0.5, odd ? 0.5 : -0.5);
    return 0.5 * (texture(shadow_map, vec3(TEXEL * (place + apart), depth)) +
                  texture(shadow_map, vec3(TEXEL * (place - apart), depth)));
}

float outwardness(vec2 on_sheet)
{
    return max(abs(on_sheet.x), abs(on_sheet.y));
}

float sunshine()
{
    // Towards the fine sheet's rim more and more pixels read the coarse one, which hides the seam.
    float scatter = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    bool fine = outwardness(on_fine.xy) < 0.8 + 0.19 * scatter;
    vec2 on_sheet = fine ? on_fine.xy : on_fine.xy / COARSENESS + fine_on_coarse;
    vec2 place = 0.5 * SIDE * (on_sheet + vec2(fine ? 1.0 : 3.0, 1.0));
    float sun = filtered(place, min(0.5 + 0.5 * on_fine.z, 1.0));

    // Shadows fade out before the map ends.
    float rim = fine ? 0.0 : 10.0 * outwardness(on_sheet) - 8.9;
    return mix(sun, 1.0, clamp(rim, 0.0, 1.0));
}

#else

float sunshine()
{
    return 1.0;
}

#endif

// Sixteen levels between 0 and 1, spread evenly over each 4 x 4 pixels: Bayer's matrix.
float sieve()
{
    ivec2 at = ivec2(gl_FragCoord.xy);
    ivec2 digits = 2 * (ivec2(at.x ^ at.y) >> ivec2(0, 1) & 1) + (ivec2(at.y) >> ivec2(0, 1) & 1);
    return (float(4 * digits.x + digits.y) + 0.5) / 16.0;
}

vec3 facing_normal()
{
#if FACETED
    return cross(dFdx(position), dFdy(position));
#else
    return gl_FrontFacing ? normal : -normal;
#endif
}

void main()
{
    vec4 surface = colour;
#if TEXTURED
    surface *= texture(image, uv);
#endif
#if CUT
    if (surface.a < alpha_cutoff * colour.a)
        discard;
    surface.a = colour.a;
#endif
#if SIEVED
    if (surface.a < sieve())
        discard;
#endif
#if LIT
    surface.rgb = lit(surface.rgb, facing_normal(), sunshine());
#elif SUNLIT
    surface.rgb = mix(in_shadow, surface.rgb, sunshine());
#endif
    surface.rgb += emission;
#if FOGGY
    float thickness = (length(position) - fog_range.x) / (fog_range.y - fog_range.x);
    surface.rgb = mix(surface.rgb, fog, clamp(thickness, 0.0, 1.0));
#endif
#if SHADE
    surface.a *= 1.0 - sunshine();
#endif
    fragment = surface;
}

#endif
