// The sky above the horizon, with the sun in it. It is drawn as a strip of four corners.

#ifdef VERTEX

uniform mat4 world_to_eye;
uniform vec2 zoom; // The projection's scales across and up.

out vec3 sight;

void main()
{
    vec3 up = world_to_eye[1].xyz;
    float skyline = clamp(zoom.y * up.z / max(up.y, 1e-6), -1.0, 1.0);
    vec2 corner = vec2(gl_VertexID % 2 == 0 ? -1.0 : 1.0, gl_VertexID < 2 ? skyline : 1.0);
    gl_Position = vec4(corner, 0.0, 1.0);
    sight = vec3(corner / zoom, -1.0) * mat3(world_to_eye);
}

#else

uniform vec3 towards_sun;
uniform vec4 zenith, horizon, sun;

in vec3 sight;
out vec4 fragment;

const float SUN_RADIUS = 0.022, GLOW_RADIUS = 0.14; // In radians.
const float HALFWAY_UP = 0.2; // The height at which the two colours are mixed about evenly.

void main()
{
    vec3 direction = normalize(sight);
    float height = max(direction.y, 0.0);
    vec3 colour = mix(horizon.rgb, zenith.rgb, (1.0 + HALFWAY_UP) * height / (height + HALFWAY_UP));

    // The sun sinks into the haze, so that the horizon is the haze's colour all the way round.
    float off = distance(direction, towards_sun);
    float disc = clamp(12.0 * (1.0 - off / SUN_RADIUS), 0.0, 1.0);
    float glow = 0.6 * GLOW_RADIUS * GLOW_RADIUS / (GLOW_RADIUS * GLOW_RADIUS + off * off);
    colour += (1.0 - colour) * sun.rgb * (glow + disc) * min(60.0 * height, 1.0);
    fragment = vec4(colour, 1.0);
}

#endif
