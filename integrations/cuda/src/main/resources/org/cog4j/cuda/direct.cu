// A convolution, or one of its gradients, as a product [rows, depth] x [depth, columns] whose operands are read
// straight from the images. A block makes TILE_ROWS x TILE_COLUMNS of the result, and a thread OWN_ROWS x OWN_COLUMNS.
// The depth is split gridDim.y ways, and each split writes a whole result of its own.

constexpr int STEP = 16;
constexpr int THREADS = TILE_ROWS / OWN_ROWS * (TILE_COLUMNS / OWN_COLUMNS);

// Returns the values of the images at place k of the patch under an output pixel.
INLINE Pack<CHANNEL_LANES> patch(const float* x, const Window& w, int pixel, int k, bool wanted) {
    Pixel p(pixel, w.outputHeight, w.outputWidth);
    int tap = k / w.channels, down = tap / w.size - w.padding, right = tap % w.size - w.padding;
    int top = p.row * w.stride, left = p.column * w.stride;
    int corner = ((p.image * w.height + top) * w.width + left) * w.channels;
    int offset = (down * w.width + right) * w.channels + k % w.channels;
    bool inside = wanted && within(top + down, w.height) && within(left + right, w.width);
    return inside ? load<CHANNEL_LANES>(x + (corner + offset)) : Pack<CHANNEL_LANES>{};
}

// A pass gives the operands and the result's places. Lanes lie along the depth if an operand is "deep".
struct DensePass {
    static constexpr bool DEEP_RIGHT = false;
    static constexpr int LEFT_LANES = CHANNEL_LANES, RIGHT_LANES = FILTER_LANES, RESULT_LANES = FILTER_LANES;
    int rows, depth, columns;

    INLINE Pack<FILTER_LANES> right(const float* matrix, int column, int k) const {
        return column < columns && k < depth ? load<FILTER_LANES>(matrix + (k * columns + column)) : Pack<FILTER_LANES>{};
    }

    INLINE int resultRow(int row) const { return row < rows ? row : -1; }
};

// Patches times weights.
struct Forward : DensePass {
    static constexpr bool DEEP_LEFT = true;
    Window w;

    INLINE Forward(Window w, Length filters)
        : DensePass{w.batch * w.outputHeight * w.outputWidth, w.size * w.size * w.channels, filters}, w(w) {}

    INLINE auto left(const float* x, int row, int k) const { return patch(x, w, row, k, row < rows && k < depth); }
};

// Transposed patches times the output's gradient.
struct WeightGradient : DensePass {
    static constexpr bool DEEP_LEFT = false;
    Window w;

    INLINE WeightGradient(Window w, Length filters)
        : DensePass{w.size * w.size * w.channels, w.batch * w.outputHeight * w.outputWidth, filters}, w(w) {}

    INLINE auto left(const float* x, int row, int k) const { return patch(x, w, k, row, row < rows && k < depth); }
};

// Pixels a whole stride apart meet the same taps. Each such phase, blockIdx.z, is a product with no wasted terms.
struct InputGradient {
    static constexpr bool DEEP_LEFT = true, DEEP_RIGHT = true;
    static constexpr int LEFT_LANES = FILTER_LANES, RIGHT_LANES = FILTER_LANES, RESULT_LANES = CHANNEL_LANES;

    // The first tap and pixel of a phase along one axis, the output in which they meet, and how many there are.
    struct Phase {
        int tap, pixel, output, taps;
        Length pixels;

        INLINE Phase(const Window& w, int tap, int length)
            : tap(tap), pixel((tap + w.stride - w.padding.value % w.stride) % w.stride),
              output((pixel + w.padding) / w.stride), taps((w.size - tap + w.stride - 1) / w.stride),
              pixels(Length::of((length + w.stride - 1) / w.stride)) {}
    };

    Window w;
    Phase down, across;
    Length filters, tapsAcross;
    int rows, depth, columns;

    INLINE InputGradient(Window w, Length filters)
        : w(w), down(w, int(blockIdx.z) / w.stride, w.height), across(w, int(blockIdx.z) % w.stride, w.width),
          filters(filters), tapsAcross(Length::of(max(across.taps, 1))), rows(w.batch * down.pixels * across.pixels),
          depth(down.taps * across.taps * filters), columns(w.channels) {}

    INLINE Pack<FILTER_LANES> left(const float* gradient, int row, int k) const {
        Pixel p(row, down.pixels, across.pixels);
        int top = p.row + down.output, left = p.column + across.output;
        int up = k / filters / tapsAcross, back = k / filters % tapsAcross;
        int corner = ((p.image * w.outputHeight + top) * w.outputWidth + left) * filters;
        int offset = k % filters - (up * w.outputWidth + back) * filters;
        bool inside = row < rows && k < depth && within(top - up, w.outputHeight) && within(left - back, w.outputWidth);
        return inside ? load<FILTER_LANES>(gradient + (corner + offset)) : Pack<FILTER_LANES>{};
    }

    INLINE Pack<FILTER_LANES> right(const float* weights, int column, int k) const {
        int tap = (down.tap + k / filters / tapsAcross * w.stride) * w.size + across.tap + k / filters % tapsAcross * w.stride;
        int at = (tap * columns + column) * filters + k % filters;
        return column < columns && k < depth ? load<FILTER_LANES>(weights + at) : Pack<FILTER_LANES>{};
    }

    INLINE int resultRow(int row) const {
        Pixel p(row, down.pixels, across.pixels);
        int i = p.row * w.stride + down.pixel, j = p.column * w.stride + across.pixel;
        return row < rows && i < w.height && j < w.width ? (p.image * w.height + i) * w.width + j : -1;
    }
};

// One step of an operand, on its way through registers to shared memory, where it lies as [STEP, WIDTH].
template <int WIDTH, int LANES, bool DEEP>
struct Slice {
    using Shared = float[STEP][WIDTH + 4];
    static constexpr int LINE = (DEEP ? STEP : WIDTH) / LANES, PACKS = WIDTH * STEP / LANES / THREADS;
    static_assert(THREADS % LINE == 0 && PACKS > 0, "the threads must cover whole lines");
    Pack<LANES> packs[PACKS];

    INLINE static int line(int i) { return threadIdx.x / LINE + i * (THREADS / LINE); }

    INLINE static int lane() { return threadIdx.x % LINE * LANES; }

    template <class Source>
    INLINE void fetch(Source source, int first, int k) {
        UNROLL for (int i = 0; i < PACKS; i++) {
            packs[i] = DEEP ? source(first + line(i), k + lane()) : source(first + lane(), k + line(i));
        }
    }

    INLINE void share(Shared& shared) {
        UNROLL for (int i = 0; i < PACKS; i++) {
            if constexpr (DEEP) {
                UNROLL for (int j = 0; j < LANES; j++) shared[lane() + j][line(i)] = packs[i][j];
            } else {
                store(packs[i], &shared[line(i)][lane()]);
            }
        }
    }
};

// A thread's rows and columns come in fours, spread over the tile so that a warp reads shared memory without conflict.
INLINE int ownRow(int i) {
    return threadIdx.x / (TILE_COLUMNS / OWN_COLUMNS) * 4 + i / 4 * (4 * TILE_ROWS / OWN_ROWS) + i % 4;
}

INLINE int ownColumn(int j) {
    return threadIdx.x % (TILE_COLUMNS / OWN_COLUMNS) * 4 + j / 4 * (4 * TILE_COLUMNS / OWN_COLUMNS) + j % 4;
}

KERNEL __launch_bounds__(THREADS, RESIDENT)
convolve(const float* __restrict__ left, const float* __restrict__ right, const float* bias, const float* residual,
         float* __restrict__ out, int size, int relu, int splitDepth, Length columnTiles, Length filters, Window w) {
    const PASS pass(w, filters);
    Slice<TILE_ROWS, PASS::LEFT_LANES, PASS::DEEP_LEFT> a;
    Slice<TILE_COLUMNS, PASS::RIGHT_LANES, PASS::DEEP_RIGHT> b;
    __shared__ __align__(16) decltype(a)::Shared sharedA[2];
    __shared__ __align__(16) decltype(b)::Shared sharedB[2];
    int firstRow = int(blockIdx.x) / columnTiles * TILE_ROWS, firstColumn = int(blockIdx.x) % columnTiles * TILE_COLUMNS;
    int start = blockIdx.y * splitDepth, end = min(start + splitDepth, pass.depth);
    auto fetch = [&](int k) {
        a.fetch([&](int row, int k) { return pass.left(left, row, k); }, firstRow, k);
        b.fetch([&](int column, int k) { return pass.right(right, column, k); }, firstColumn, k);
    };

    float sums[OWN_ROWS][OWN_COLUMNS] = {};
    fetch(start);
    for (int k = start, half = 0; k < end; k += STEP, half ^= 1) {
        a.share(sharedA[half]);
        b.share(sharedB[half]);
        __syncthreads();
        if (k + STEP < end) fetch(k + STEP);
        UNROLL for (int d = 0; d < STEP; d++) {
            Pack<4> x[OWN_ROWS / 4], y[OWN_COLUMNS / 4];
            UNROLL for (int i = 0; i < OWN_ROWS; i += 4) x[i / 4] = load<4>(&sharedA[half][d][ownRow(i)]);
            UNROLL for (int j = 0; j < OWN_COLUMNS; j += 4) y[j / 4] = load<4>(&sharedB[half][d][ownColumn(j)]);
            UNROLL for (int i = 0; i < OWN_ROWS; i++) {
                UNROLL for (int j = 0; j < OWN_COLUMNS; j++) sums[i][j] += x[i / 4][i % 4] * y[j / 4][j % 4];
            }
        }
    }

    Epilogue epilogue = {bias, residual, relu != 0};
    out += size_t(blockIdx.y) * size;
    UNROLL for (int i = 0; i < OWN_ROWS; i++) {
        int row = pass.resultRow(firstRow + ownRow(i));
        UNROLL for (int j = 0; j < OWN_COLUMNS; j += PASS::RESULT_LANES) {
            int column = firstColumn + ownColumn(j), at = row * pass.columns + column;
            Pack<PASS::RESULT_LANES> y;
            UNROLL for (int lane = 0; lane < PASS::RESULT_LANES; lane++) y[lane] = sums[i][j + lane];
            if (row >= 0 && column < pass.columns) store(epilogue.apply(y, at, column), out + at);
        }
    }
}
