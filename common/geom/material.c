#include "geom/material.h"

Colour material_colour(const Material *material)
{
    return colour_or_white(material ? material->colour : (Colour){0});
}

bool material_is_translucent(const Material *material)
{
    if (!material || material->alpha_cutoff > 0)
        return false;
    return material_colour(material).a < 1 || (material->texture && material->texture->translucent);
}
