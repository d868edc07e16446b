// Each thread takes LANES elements. Scalars come from memory, so that a graph can be replayed with other values.

#define EACH_PACK(at) \
    if (threadNumber() >= size / LANES) return; \
    int at = threadNumber() * LANES
#define EACH_LANE(i) UNROLL for (int i = 0; i < LANES; i++)

KERNEL fill(const float* value, float* out, int size) {
    EACH_PACK(at);
    store(repeated<LANES>(*value), out + at);
}

KERNEL move(const float* x, float* out, int size) {
    EACH_PACK(at);
    store(load<LANES>(x + at), out + at);
}

KERNEL transpose(const float* x, float* out, int size, Length rows, int columns) {
    EACH_PACK(at);
    EACH_LANE(i) out[at + i] = x[(at + i) % rows * columns + (at + i) / rows];
}

KERNEL affine(const float* x, const float* scalars, float* out, int size) {
    EACH_PACK(at);
    auto y = load<LANES>(x + at);
    EACH_LANE(i) y[i] = __fmul_rn(y[i], scalars[0]) + scalars[1]; // Rounds twice, as Java does.
    store(y, out + at);
}

INLINE float apply(int function, float x) {
    switch (function) {
        case EXP: return expf(x);
        case LOG: return logf(x);
        case SQRT: return sqrtf(x);
        case ABS: return fabsf(x);
        case FLOOR: return floorf(x);
        case SIN: return sinf(x);
        case COS: return cosf(x);
        case TANH: return tanhf(x);
        case ERF: return erff(x);
        case SIGMOID: return 1 / (1 + expf(-x));
        case SOFTPLUS: return larger(x, 0) + log1pf(expf(-fabsf(x)));
        case RELU: return larger(x, 0);
    }
    __trap();
    return 0;
}

KERNEL unary(const float* x, float* out, int size, int function) {
    EACH_PACK(at);
    auto y = load<LANES>(x + at);
    EACH_LANE(i) y[i] = apply(function, y[i]);
    store(y, out + at);
}

KERNEL adam(const float* step, const float* gradient, float* weights, float* mean, float* square, int size) {
    EACH_PACK(at);
    float meanRate = step[0], squareRate = step[1], stepSize = step[2], epsilon = step[3], shrink = step[4];
    auto g = load<LANES>(gradient + at), w = load<LANES>(weights + at);
    auto m = load<LANES>(mean + at), v = load<LANES>(square + at);
    EACH_LANE(i) {
        m[i] += meanRate * (g[i] - m[i]);
        v[i] += squareRate * (g[i] * g[i] - v[i]);
        w[i] = shrink * w[i] - stepSize * m[i] / (sqrtf(v[i]) + epsilon);
    }
    store(w, weights + at);
    store(m, mean + at);
    store(v, square + at);
}

// The top 24 bits of SplitMix64, as in Seed.uniform. The seed comes in four parts of 16 bits.
KERNEL uniform(const float* parts, float* out, int size) {
    EACH_PACK(at);
    unsigned long long seed = 0;
    for (int part = 0; part < 4; part++) seed = seed << 16 | unsigned(parts[part]);
    Pack<LANES> y;
    EACH_LANE(i) {
        unsigned long long z = seed + (at + i + 1ull) * 0x9e3779b97f4a7c15ull;
        z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9ull;
        z = (z ^ z >> 27) * 0x94d049bb133111ebull;
        y[i] = ((z ^ z >> 31) >> 40) * 0x1p-24f;
    }
    store(y, out + at);
}

KERNEL gatherRows(const float* x, const float* indices, float* out, int size, Length rowLength, int rows) {
    EACH_PACK(at);
    int row = indices[at / rowLength];
    store(within(row, rows) ? load<LANES>(x + row * rowLength + at % rowLength) : Pack<LANES>{}, out + at);
}

KERNEL scatterRows(const float* x, const float* indices, float* out, int size, Length rowLength, int rows) {
    EACH_PACK(at);
    int row = indices[at / rowLength];
    if (within(row, rows)) {
        EACH_LANE(i) atomicAdd(out + row * rowLength + at % rowLength + i, x[at + i]);
    }
}

// Adds up the parts of a convolution and applies its epilogue. With one part, x may be out.
KERNEL finish(const float* x, const float* bias, const float* residual, float* out, int size, int relu, int parts,
              Length channels) {
    EACH_PACK(at);
    auto y = load<LANES>(x + at);
    for (int part = 1; part < parts; part++) y = y + load<LANES>(x + size_t(part) * size + at);
    store(Epilogue{bias, residual, relu != 0}.apply(y, at, at % channels), out + at);
}
