// Walks two strided views of one shape, with at most AXES axes. Each thread takes LANES elements of the last.

struct Walk {
    Length size, rank, firstOffset, secondOffset;
    struct {
        Length length, firstStride, secondStride;
    } axis[AXES]; // From the last to the first.

    INLINE void locate(int index, int& first, int& second) const {
        first = firstOffset;
        second = secondOffset;
        UNROLL for (int i = 0; i < AXES; i++) {
            if (i < rank) {
                first += index % axis[i].length * axis[i].firstStride;
                second += index % axis[i].length * axis[i].secondStride;
                index = index / axis[i].length;
            }
        }
    }
};

INLINE Pack<LANES> loadOrRepeat(const float* from, int stride) {
    return stride == 0 ? repeated<LANES>(*from) : load<LANES>(from);
}

KERNEL copy(const float* source, float* target, Walk walk) {
    if (threadNumber() >= walk.size / LANES) return;
    int from, to;
    walk.locate(threadNumber() * LANES, from, to);
    store(loadOrRepeat(source + from, walk.axis[0].firstStride), target + to);
}

INLINE float apply(int function, float a, float b) {
    switch (function) {
        case ADD: return a + b;
        case SUBTRACT: return a - b;
        case MULTIPLY: return a * b;
        case DIVIDE: return a / b;
        case GREATER: return a > b;
        case GATE: return b > 0 ? a : 0;
    }
    __trap();
    return 0;
}

KERNEL binary(const float* a, const float* b, float* out, int function, Walk walk) {
    if (threadNumber() >= walk.size / LANES) return;
    int inA, inB;
    walk.locate(threadNumber() * LANES, inA, inB);
    auto y = loadOrRepeat(a + inA, walk.axis[0].firstStride);
    auto other = loadOrRepeat(b + inB, walk.axis[0].secondStride);
    UNROLL for (int i = 0; i < LANES; i++) y[i] = apply(function, y[i], other[i]);
    store(y, out + threadNumber() * LANES);
}
