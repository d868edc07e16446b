package org.cog4j.cuda;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.bytedeco.cuda.global.nvrtc;
import org.bytedeco.cuda.nvrtc._nvrtcProgram;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerPointer;
import org.bytedeco.javacpp.SizeTPointer;
import org.cog4j.core.backend.Binary;
import org.cog4j.core.backend.Unary;
import org.cog4j.core.io.InvalidInputException;

/** Compiles kernels for one kind of card. */
final class Nvrtc {
    private Nvrtc() {}

    static BytePointer compile(Kernels.Source source, int capability) {
        String code = definitions(source) + resource("common") + resource(source.file());
        _nvrtcProgram program = new _nvrtcProgram();
        PointerPointer<?> none = null;
        check(nvrtc.nvrtcCreateProgram(program, Native.text(code), Native.text(source.file() + ".cu"), 0, none, none));
        try {
            SizeTPointer size = Native.size();
            if (nvrtc.nvrtcCompileProgram(program, 1, Native.text("-arch=sm_" + capability)) != nvrtc.NVRTC_SUCCESS) {
                check(nvrtc.nvrtcGetProgramLogSize(program, size));
                BytePointer log = Native.bytes(size.get());
                check(nvrtc.nvrtcGetProgramLog(program, log));
                throw new InvalidInputException("NVRTC cannot compile " + source.file() + ".cu for this card;"
                        + " install the latest CUDA 13. It says: "
                        + log.getString().trim());
            }
            check(nvrtc.nvrtcGetCUBINSize(program, size));
            BytePointer binary = Native.bytes(size.get());
            check(nvrtc.nvrtcGetCUBIN(program, binary));
            return binary;
        } finally {
            check(nvrtc.nvrtcDestroyProgram(program));
        }
    }

    /** Defines the source's macros, and the functions of elements under their Java names. */
    private static String definitions(Kernels.Source source) {
        return source.macros().replaceAll("(\\w+)=(\\w+) ?", "#define $1 $2\n")
                + enumeration(Unary.values())
                + enumeration(Binary.values());
    }

    private static String enumeration(Enum<?>[] constants) {
        return Arrays.stream(constants).map(Enum::name).collect(Collectors.joining(", ", "enum {", "};\n"));
    }

    private static String resource(String name) {
        try (InputStream text = Objects.requireNonNull(Nvrtc.class.getResourceAsStream(name + ".cu"))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void check(int status) {
        if (status != nvrtc.NVRTC_SUCCESS) {
            throw new IllegalStateException(
                    "NVRTC failed: " + nvrtc.nvrtcGetErrorString(status).getString());
        }
    }
}
