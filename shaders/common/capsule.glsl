// The squared distance from a cell of the capsule's region to its segment, in 4096ths of the squared radius, up to
// 4096.
int getSquaredDistance(Capsule capsule, ivec2 cell) {
    cell -= capsule.region.xy;
    ivec2 position = cell.x * capsule.basis.xy + cell.y * capsule.basis.zw;
    ivec2 offset = abs(position - ivec2(clamp(position.x, capsule.start.x, capsule.end), capsule.start.y));
    offset = min(offset >> capsule.fractionBits - 12, 4096);
    return min(offset.x * offset.x + offset.y * offset.y >> 12, 4096);
}
