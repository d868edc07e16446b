/** Lets {@link org.cog4j.models.vision.VisionModel#read} open ONNX files, which ONNX Runtime then runs on the CPU. */
@NullMarked
package org.cog4j.onnx;

import org.jspecify.annotations.NullMarked;
