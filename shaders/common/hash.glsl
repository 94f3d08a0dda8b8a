// All randomness is a hash of a key and a position. The key holds the seed and the step.

// Chris Wellons's "lowbias32" constants.
uint mixBits(uint bits) {
    bits = (bits ^ bits >> 16) * 0x7feb352du;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    return bits ^ bits >> 16;
}

uint hash(uint key, ivec2 position) {
    return mixBits(mixBits(key + uint(position.x)) + uint(position.y));
}
