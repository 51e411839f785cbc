// driver.h: what does the drawing. Ask once there is a context.
#pragma once

#include <stdbool.h>

// Whether it is the processor, as in most virtual machines.
bool driver_is_software(void);

// Prints the version of OpenGL and the name of the driver.
void driver_print(void);
