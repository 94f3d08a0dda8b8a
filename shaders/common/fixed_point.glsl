// Fixed-point arithmetic, which every GPU rounds alike.
//
//     uvec2    x is the fraction, in 2^-32, and y the integer part, in two's complement
//     uint     a fraction from 0 to 1, in 2^-31

uvec2 addFixed(uvec2 a, uvec2 b) {
    uint carry, fraction = uaddCarry(a.x, b.x, carry);
    return uvec2(fraction, a.y + b.y + carry);
}

uvec2 negateFixed(uvec2 value) {
    return addFixed(~value, uvec2(1, 0));
}

// The rest are for values that are not negative.
uvec2 maxFixed(uvec2 a, uvec2 b) {
    return a.y > b.y || a.y == b.y && a.x > b.x ? a : b;
}

uint multiplyFraction(uint value, uint fraction) {
    uint high, low;
    umulExtended(value, fraction, high, low);
    return high << 1 | low >> 31;
}

uvec2 multiplyFraction(uvec2 value, uint fraction) {
    return addFixed(uvec2(multiplyFraction(value.x, fraction), 0),
                    uvec2(value.y * fraction << 1, multiplyFraction(value.y, fraction)));
}
