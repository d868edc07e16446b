// Precedes every other file. Each argument of a kernel takes 8 bytes, so a struct comes last and has 8-byte fields.

#define KERNEL extern "C" __global__ void
#define INLINE __device__ __forceinline__
#define UNROLL _Pragma("unroll")

// A length by which numbers from 0 to 2^31 - 1 divide in one multiplication (Granlund and Montgomery 1994).
struct alignas(8) Length {
    int value;
    unsigned multiplier;

    INLINE operator int() const { return value; }

    INLINE int shift() const { return 32 - __clz(value - 1); }

    INLINE static Length of(int value) {
        Length length = {value, 0};
        length.multiplier = ((1ull << (31 + length.shift())) + value - 1) / value;
        return length;
    }
};

INLINE int operator/(int n, Length d) { return __umulhi(2u * n, d.multiplier) >> d.shift(); }

INLINE int operator%(int n, Length d) { return n - n / d * d.value; }

struct Window {
    Length batch, height, width, channels, size, stride, padding, outputHeight, outputWidth;
};

struct Pixel {
    int image, row, column;

    INLINE Pixel(int index, Length height, Length width)
        : image(index / width / height), row(index / width % height), column(index % width) {}
};

INLINE bool within(int index, int length) { return unsigned(index) < unsigned(length); }

INLINE int threadNumber() { return blockIdx.x * blockDim.x + threadIdx.x; }

// Neighbouring floats that move in one instruction.
template <int N>
struct alignas(4 * N) Pack {
    float lane[N];

    INLINE float& operator[](int i) { return lane[i]; }
};

template <int N>
INLINE Pack<N> load(const float* from) { return *reinterpret_cast<const Pack<N>*>(from); }

template <int N>
INLINE void store(Pack<N> values, float* to) { *reinterpret_cast<Pack<N>*>(to) = values; }

template <int N>
INLINE Pack<N> repeated(float value) {
    Pack<N> values;
    UNROLL for (int i = 0; i < N; i++) values[i] = value;
    return values;
}

template <int N>
INLINE Pack<N> operator+(Pack<N> a, Pack<N> b) {
    UNROLL for (int i = 0; i < N; i++) a[i] += b[i];
    return a;
}

// Unlike fmaxf, this keeps NaN.
INLINE float larger(float a, float b) { return a > b || a != a ? a : b; }

// What follows a convolution. The bias and the residual may be null.
struct Epilogue {
    const float* bias;
    const float* residual;
    bool relu;

    template <int N>
    INLINE Pack<N> apply(Pack<N> y, int index, int channel) const {
        if (bias) y = y + load<N>(bias + channel);
        if (residual) y = y + load<N>(residual + index);
        UNROLL for (int i = 0; i < N; i++) y[i] = relu ? larger(y[i], 0) : y[i];
        return y;
    }
};
