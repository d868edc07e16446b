// The transforms of Winograd's F(4x4, 3x3): Y = A^T [(G g G^T) * (B^T d B)] A (Lavin and Gray 2016).
// Transformed arrays are [36, tiles, channels] and [36, channels, filters]. A thread takes one place of all 36.

// With infinity, the points of interpolation. They round less than the usual 0, 1 and 2.
__device__ constexpr double point(int i) { return i == 0 ? 0 : (i % 2 ? 1 : -1) * (i < 3 ? 0.625 : 1.5); }

__device__ constexpr double power(int i, int n) { return n == 0 ? 1 : point(i) * power(i, n - 1); }

// The coefficient of x^n in the product of (x - point(k)) over k >= first but for k = i.
__device__ constexpr double coefficient(int i, int n, int first = 0) {
    if (first == 5) return n == 0;
    if (first == i) return coefficient(i, n, first + 1);
    return coefficient(i, n - 1, first + 1) - point(first) * coefficient(i, n, first + 1);
}

__device__ constexpr double denominator(int i) {
    double product = 1;
    for (int k = 0; k < 5; k++) product *= k == i ? 1 : point(i) - point(k);
    return product;
}

enum Name { A, B_TRANSPOSED, G };

template <Name NAME>
struct Matrix {
    static constexpr int COLUMNS = NAME == A ? 4 : NAME == G ? 3 : 6;
    float entry[6][COLUMNS] = {};

    __device__ constexpr Matrix() {
        for (int i = 0; i < 6; i++) {
            for (int j = 0; j < COLUMNS; j++) {
                entry[i][j] = NAME == B_TRANSPOSED ? coefficient(i, j)
                        : i == 5 ? j == COLUMNS - 1 : power(i, j) / (NAME == G ? denominator(i) : 1);
            }
        }
    }
};

// Computes M X M^T, or M^T X M if BACK, reading X by get(i, j) and writing the result by put(i, j, value).
template <Name NAME, bool BACK, class Get, class Put>
INLINE void sandwich(Get get, Put put) {
    constexpr Matrix<NAME> m;
    constexpr int IN = BACK ? 6 : m.COLUMNS, OUT = BACK ? m.COLUMNS : 6;
    float half[OUT][IN] = {};
    UNROLL for (int k = 0; k < IN; k++) {
        UNROLL for (int j = 0; j < IN; j++) {
            float x = get(k, j);
            UNROLL for (int i = 0; i < OUT; i++) {
                float factor = BACK ? m.entry[k][i] : m.entry[i][k];
                if (factor != 0) half[i][j] += factor * x;
            }
        }
    }
    UNROLL for (int i = 0; i < OUT; i++) {
        UNROLL for (int j = 0; j < OUT; j++) {
            float y = 0;
            UNROLL for (int k = 0; k < IN; k++) {
                float factor = BACK ? m.entry[k][j] : m.entry[j][k];
                if (factor != 0) y += factor * half[i][k];
            }
            put(i, j, y);
        }
    }
}

// Images cut into tiles 4 pixels apart. There may be more tiles than the images fill; those hold zeros.
struct Tiling {
    Length tiles, tilesDown, tilesAcross, batch, height, width, channels, padding;

    INLINE int plane() const { return tiles * channels; }

    // Returns the index of pixel (i, j) of this thread's tile and channel, or -1 outside the images.
    INLINE int locate(int i, int j) const {
        Pixel tile(threadNumber() / channels, tilesDown, tilesAcross);
        int row = 4 * tile.row - padding + i, column = 4 * tile.column - padding + j;
        bool inside = tile.image < batch && within(row, height) && within(column, width);
        return inside ? ((tile.image * height + row) * width + column) * channels + threadNumber() % channels : -1;
    }
};

template <Name NAME>
INLINE void spread(const float* __restrict__ x, float* __restrict__ out, const Tiling& t) {
    if (threadNumber() >= t.plane()) return;
    sandwich<NAME, false>(
        [&](int i, int j) { return t.locate(i, j) < 0 ? 0 : x[t.locate(i, j)]; },
        [&](int i, int j, float y) { out[(6 * i + j) * t.plane() + threadNumber()] = y; });
}

KERNEL spreadInput(const float* x, float* out, Tiling t) { spread<B_TRANSPOSED>(x, out, t); }

KERNEL spreadGradient(const float* gradient, float* out, Tiling t) { spread<A>(gradient, out, t); }

KERNEL spreadWeights(const float* __restrict__ weights, float* __restrict__ out, int plane, int flipped) {
    if (threadNumber() >= plane) return;
    sandwich<G, false>(
        [&](int i, int j) { return weights[(flipped ? 8 - 3 * i - j : 3 * i + j) * plane + threadNumber()]; },
        [&](int i, int j, float y) { out[(6 * i + j) * plane + threadNumber()] = y; });
}

KERNEL gatherOutput(const float* __restrict__ x, const float* bias, const float* residual, float* __restrict__ out,
                    int relu, Tiling t) {
    if (threadNumber() >= t.plane()) return;
    Epilogue epilogue = {bias, residual, relu != 0};
    sandwich<A, true>(
        [&](int i, int j) { return x[(6 * i + j) * t.plane() + threadNumber()]; },
        [&](int i, int j, float y) {
            int at = t.locate(i, j);
            if (at >= 0) store(epilogue.apply(Pack<1>{y}, at, threadNumber() % t.channels), out + at);
        });
}

KERNEL gatherWeights(const float* __restrict__ x, float* __restrict__ out, int plane) {
    if (threadNumber() >= plane) return;
    sandwich<G, true>(
        [&](int i, int j) { return x[(6 * i + j) * plane + threadNumber()]; },
        [&](int i, int j, float y) { out[(3 * i + j) * plane + threadNumber()] = y; });
}
