/* The C99 API of Emberwave. Link with `pkg-config --libs emberwave`. See docs/c-api.md.
 *
 * Every function may be called from any thread. Strings are UTF-8. A call that returns
 * EMBERWAVE_ERROR_INVALID_ARGUMENT leaves the fire unchanged. */
#ifndef EMBERWAVE_EMBERWAVE_H
#define EMBERWAVE_EMBERWAVE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct emberwave_fire emberwave_fire;

typedef enum emberwave_status {
    EMBERWAVE_OK = 0,
    EMBERWAVE_ERROR_INVALID_ARGUMENT = 1,
    EMBERWAVE_ERROR_RUNTIME = 2, /* A file, the driver or the GPU failed. */
    EMBERWAVE_ERROR_OUT_OF_MEMORY = 3
} emberwave_status;

/* The message of this thread's last failed call, or "". It is valid until the next failure on this thread. */
const char* emberwave_get_last_error(void);
/* Such as "1.1.0". */
const char* emberwave_get_version(void);

/* ---- Lifetime. `options` is as in emberwave_set_options(), or NULL. After a failure, *fire is NULL. ---- */

typedef void (*emberwave_gl_function)(void);
/* `glfwGetProcAddress`, `eglGetProcAddress` or similar. */
typedef emberwave_gl_function (*emberwave_gl_loader)(const char* name);

/* Uses the current OpenGL 4.3 context. Every later call on the fire, apart from the audio input, needs that context to
 * be current, and preserves its state. */
emberwave_status emberwave_create(emberwave_gl_loader loader, int width, int height, const char* const* options,
                                  emberwave_fire** fire);
/* Owns a context that needs no display, and never changes the caller's current context. `device` is a number or part of
 * a name, as for --device; NULL prefers a hardware GPU. */
emberwave_status emberwave_create_headless(const char* device, int width, int height, const char* const* options,
                                           emberwave_fire** fire);
/* Ignores NULL. */
void emberwave_destroy(emberwave_fire* fire);

/* ---- Options ---- */

/* Applies a NULL-terminated array of "name=value" strings in one reconfiguration. After any failure, none is applied.
 * Names and values are those of the command line; a flag's value is "true", "false" or absent.
 * "preset=NAME|FILE" first resets every option but "size", at any position in the array.
 * The heat is preserved. A new rule, or a new cell size of an 8-bit rule, sets the time to 0; a new speed scales it. */
emberwave_status emberwave_set_options(emberwave_fire* fire, const char* const* options);
/* The same as setting "size". Text and SVG images are rasterised again. */
emberwave_status emberwave_resize(emberwave_fire* fire, int width, int height);
emberwave_status emberwave_get_size(const emberwave_fire* fire, int* width, int* height);

/* Both give a value as emberwave_set_options() takes it, valid until this thread calls either of them again. */
emberwave_status emberwave_get_option(const emberwave_fire* fire, const char* name, const char** value);
emberwave_status emberwave_get_preset_option(const char* preset, const char* name, const char** value);

typedef enum emberwave_option_kind {
    EMBERWAVE_OPTION_FLAG,
    EMBERWAVE_OPTION_INTEGER,
    EMBERWAVE_OPTION_NUMBER,
    EMBERWAVE_OPTION_CHOICE,
    EMBERWAVE_OPTION_TEXT,
    EMBERWAVE_OPTION_FILE,
    EMBERWAVE_OPTION_PALETTE, /* One of `choices`, a file, or comma-separated colours. */
    EMBERWAVE_OPTION_TUPLE,   /* Text in the form of `placeholder`. */
    EMBERWAVE_OPTION_LIST     /* The same, repeated with ';' between the items. */
} emberwave_option_kind;

typedef struct emberwave_option_info {
    const char* name;
    const char* group;
    const char* placeholder; /* The value's syntax, such as "X,Y,W,H". */
    const char* help;
    emberwave_option_kind kind;
    int accepts_auto; /* Whether "auto" is a value too. */
    double minimum;   /* The range of an integer or a number. */
    double maximum;
    const char* const* choices; /* NULL-terminated, and never NULL. */
} emberwave_option_info;

typedef struct emberwave_preset_info {
    const char* name;
    const char* description;
} emberwave_preset_info;

/* Both return static data, or NULL if `index` is past the end. */
const emberwave_option_info* emberwave_get_option_info(size_t index);
const emberwave_preset_info* emberwave_get_preset_info(size_t index);

/* ---- Time ---- */

/* Moves to any time. A time within 0.5 ms of a frame of the "fps" option, 60 by default, is rounded to that frame. */
emberwave_status emberwave_seek(emberwave_fire* fire, double seconds);
emberwave_status emberwave_get_time(const emberwave_fire* fire, double* seconds);
/* Starts a wave now, at fractions of the frame from its top left. Seeking to an earlier time removes it. */
emberwave_status emberwave_add_wave(emberwave_fire* fire, double x, double y);

/* ---- Pixel buffers: sRGB RGBA8 with straight alpha, top row first, and no padding ---- */

/* Draws the frame and waits for the GPU. `byte_count` must be 4 * width * height. */
emberwave_status emberwave_read_pixels(emberwave_fire* fire, uint8_t* pixels, size_t byte_count);
/* Burns a copy of an image, fitted into "fuel-box", instead of the options' fuel. NULL returns to that fuel. */
emberwave_status emberwave_set_fuel_pixels(emberwave_fire* fire, const uint8_t* pixels, int width, int height);
/* Shows a copy of an image behind the fire, stretched to fit. NULL removes it. */
emberwave_status emberwave_set_scene_pixels(emberwave_fire* fire, const uint8_t* pixels, int width, int height);

/* ---- OpenGL objects, for a fire from emberwave_create(). Textures are GL_TEXTURE_2D, bottom row first. ---- */

/* Draws the frame into a premultiplied GL_RGBA8 texture, whose name is valid until the size changes. */
emberwave_status emberwave_get_texture(emberwave_fire* fire, unsigned* texture);
/* Replaces the lower left pixels of a framebuffer's first draw buffer, which must not be multisampled. */
emberwave_status emberwave_draw(emberwave_fire* fire, unsigned framebuffer);
/* Blends the frame over a framebuffer's first draw buffer, with its lower left corner at pixel (x, y). */
emberwave_status emberwave_draw_over(emberwave_fire* fire, unsigned framebuffer, int x, int y);
/* As emberwave_set_fuel_pixels(), with straight alpha. The copy stays on the GPU. 0 returns to the options' fuel. */
emberwave_status emberwave_set_fuel_texture(emberwave_fire* fire, unsigned texture);
/* Shows a premultiplied texture behind the fire, stretched to fit. It is read at each draw. 0 removes it. */
emberwave_status emberwave_set_scene_texture(emberwave_fire* fire, unsigned texture);

/* ---- Audio input, which the fire follows under "audio=live" from the next emberwave_seek(). These functions need no
 * context, and do not wait for a frame. ---- */

/* Each value is from 0, in silence, to 1. */
typedef struct emberwave_audio_levels {
    float envelopes[4]; /* Level, bass, mid and treble. */
    float spectrum[48]; /* From low frequencies to high ones. */
} emberwave_audio_levels;

emberwave_status emberwave_set_audio_levels(emberwave_fire* fire, const emberwave_audio_levels* levels);
/* Computes the levels from the next mono samples of a stream, as for a sound file. The levels hold between calls, so
 * push silence, or set levels of 0, when the stream stops. */
emberwave_status emberwave_push_audio_samples(emberwave_fire* fire, const float* samples, size_t sample_count,
                                              int sample_rate);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
