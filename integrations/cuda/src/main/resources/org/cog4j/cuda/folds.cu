// Sums and maxima, along an axis or within windows. Each thread takes LANES neighbouring elements.

INLINE Pack<LANES> combine(bool largest, Pack<LANES> a, Pack<LANES> b) {
    UNROLL for (int i = 0; i < LANES; i++) a[i] = largest ? larger(a[i], b[i]) : a[i] + b[i];
    return a;
}

INLINE Pack<LANES> nothing(bool largest) { return repeated<LANES>(largest ? __int_as_float(0xff800000) : 0); }

// Folds [outer, length, inner] into [outer, gridDim.y, inner]. A block takes `across` packs of the result.
KERNEL fold(const float* x, float* out, int largest, int outer, int length, Length inner, Length across) {
    __shared__ Pack<LANES> totals[256];
    int thread = threadIdx.x, down = 256 / across, firstRow = thread / across;
    int pack = blockIdx.x * across + thread % across;
    bool active = pack < outer * inner / LANES;
    int slab = pack * LANES / inner, column = pack * LANES % inner;
    auto total = nothing(largest);
    if (active) {
        const float* first = x + slab * length * inner + column;
        _Pragma("unroll 8")
        for (unsigned row = blockIdx.y * down + firstRow; row < length; row += gridDim.y * down) {
            total = combine(largest, total, load<LANES>(first + row * inner.value));
        }
    }
    for (int half = down / 2; half > 0; half /= 2) {
        if (firstRow >= half && firstRow < 2 * half) totals[thread] = total;
        __syncthreads();
        if (firstRow < half) total = combine(largest, total, totals[thread + half * across]);
    }
    if (active && firstRow == 0) store(total, out + (slab * gridDim.y + blockIdx.y) * inner.value + column);
}

// Calls visit with the index of each input pixel under an output pixel, row by row.
template <class Visit>
INLINE void under(const Window& w, int image, int row, int column, Visit visit) {
    int top = row * w.stride - w.padding, left = column * w.stride - w.padding;
    for (int i = max(top, 0); i < min(top + w.size, w.height.value); i++) {
        for (int j = max(left, 0); j < min(left + w.size, w.width.value); j++) {
            visit((image * w.height + i) * w.width + j);
        }
    }
}

KERNEL pool(const float* x, float* out, int size, int largest, Window w) {
    if (threadNumber() >= size / LANES) return;
    int at = threadNumber() * LANES, channel = at % w.channels;
    Pixel p(at / w.channels, w.outputHeight, w.outputWidth);
    auto total = nothing(largest);
    under(w, p.image, p.row, p.column, [&](int pixel) {
        total = combine(largest, total, load<LANES>(x + pixel * w.channels + channel));
    });
    UNROLL for (int i = 0; i < LANES; i++) total[i] *= largest ? 1 : 1.f / (w.size * w.size);
    store(total, out + at);
}

// Each input collects from the windows over it, which needs no atomic additions.
KERNEL poolBackward(const float* x, const float* gradient, float* out, int size, int largest, Window w) {
    if (threadNumber() >= size / LANES) return;
    int at = threadNumber() * LANES, channel = at % w.channels, own = at / w.channels;
    Pixel p(own, w.height, w.width);
    auto firstWindow = [&](int place) { return max(place + w.padding - w.size + w.stride, 0) / w.stride; };
    auto lastWindow = [&](int place, int count) { return min((place + w.padding) / w.stride, count - 1); };
    Pack<LANES> total = {}, values = load<LANES>(x + at);
    for (int row = firstWindow(p.row); row <= lastWindow(p.row, w.outputHeight); row++) {
        for (int column = firstWindow(p.column); column <= lastWindow(p.column, w.outputWidth); column++) {
            int window = (p.image * w.outputHeight + row) * w.outputWidth + column;
            auto share = load<LANES>(gradient + window * w.channels + channel);
            if (largest) {
                under(w, p.image, row, column, [&](int pixel) {
                    auto rival = load<LANES>(x + pixel * w.channels + channel);
                    UNROLL for (int i = 0; i < LANES; i++) {
                        if (rival[i] > values[i] || (rival[i] == values[i] && pixel < own)) share[i] = 0;
                    }
                });
            }
            total = total + share;
        }
    }
    UNROLL for (int i = 0; i < LANES; i++) total[i] *= largest ? 1 : 1.f / (w.size * w.size);
    store(total, out + at);
}
