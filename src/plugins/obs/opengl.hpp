#pragma once

// The vendor-neutral libOpenGL exports every core function, so the plugin needs no loader.
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
