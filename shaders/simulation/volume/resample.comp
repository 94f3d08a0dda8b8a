// Resamples the heat of one volume to another of any size.
#include "common/volume_interface.hpp"

PARAMS(VolumeResampleParams);
layout(local_size_x = GROUP_SIZE, local_size_y = GROUP_SIZE) in;
layout(binding = SOURCE_UNIT, rgba16ui) readonly uniform uimage3D source;
layout(binding = TARGET_UNIT, rgba16ui) writeonly uniform uimage3D target;

void main() {
    ivec2 quad = ivec2(gl_GlobalInvocationID.xy);
    for (int slice = 0; slice < imageSize(target).z; ++slice) {
        uvec4 heat;
        for (int index = 0; index < 4; ++index) {
            vec3 center = vec3(2 * quad + ivec2(index & 1, index >> 1), slice) + 0.5;
            ivec3 cell = ivec3(floor(center * params.scale.xyz + params.offset.xyz));
            heat[index] = imageLoad(source, ivec3(cell.xy >> 1, cell.z))[cell.x & 1 | (cell.y & 1) << 1];
        }
        imageStore(target, ivec3(quad, slice), heat);
    }
}
