package org.cog4j.models.vision;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cog4j.core.io.InvalidInputException;

/**
 * What must be known of a network beyond its weights. Many variants differ only in parts that have no weights, so a
 * configuration is followed only if all of it is understood.
 */
record Blueprint(Family family, Function<SavedWeights, Architecture> builder) {
    private static final Blueprint RESNET = new Blueprint(Family.RESNET, ResNet::new);
    private static final Blueprint VGG = new Blueprint(Family.VGG, Vgg::new);

    private static final Pattern TIMM_TRANSFORMER =
            Pattern.compile("(?:vit|deit)_(tiny|small|base|large|huge)_patch\\d+_(?:224|384|dinov2|reg4_dinov2)");
    private static final Map<String, Integer> TIMM_HEADS =
            Map.of("tiny", 3, "small", 6, "base", 12, "large", 16, "huge", 16);
    private static final Set<String> TIMM_SIZES = Set.of("img_size", "patch_size", "embed_dim", "depth", "num_heads");

    /** Reads the {@code config.json} of timm or of the transformers library. */
    static Blueprint of(Settings config) {
        return isTimms(config) ? ofTimm(config) : ofTransformers(config);
    }

    static boolean isTimms(Settings config) {
        return config.json().has("architecture");
    }

    /** Goes by the names of the arrays in a file without a configuration. */
    static Blueprint ofArrays(Path file, Set<String> names) {
        if (names.stream().anyMatch(name -> name.endsWith("cls_token"))) {
            throw InvalidInputException.in(
                    file,
                    "holds a transformer, whose weights do not say how many heads it has;"
                            + " name it model.safetensors, and put its config.json beside it");
        }
        return names.contains("features.0.weight") ? VGG : RESNET;
    }

    private static Blueprint ofTimm(Settings config) {
        String architecture = config.json().path("architecture").asText();
        JsonNode changes = config.json().path("model_args");
        Matcher transformer = TIMM_TRANSFORMER.matcher(architecture);
        if (transformer.matches()) {
            config.expect("global_pool", "token");
            if (!changes.properties().stream().map(Map.Entry::getKey).allMatch(TIMM_SIZES::contains)) {
                throw config.cannotFollow("model_args");
            }
            int heads = changes.path("num_heads").asInt(TIMM_HEADS.getOrDefault(transformer.group(1), 0));
            return transformer(new VisionTransformer.Design(heads, 1e-6f, true));
        }
        if (!architecture.matches("(resnet|vgg)\\d+")) {
            throw unknown(config, architecture);
        }
        config.expect("global_pool", "avg");
        if (!changes.isEmpty()) {
            throw config.cannotFollow("model_args");
        }
        return architecture.startsWith("vgg") ? VGG : RESNET;
    }

    private static Blueprint ofTransformers(Settings config) {
        String type = config.json().path("model_type").asText();
        if (type.equals("resnet")) {
            config.expect("hidden_act", "relu");
            config.expect("downsample_in_first_stage", "false");
            config.expect("downsample_in_bottleneck", "false");
            return RESNET;
        }
        if (!type.matches("vit|dinov2|dinov2_with_registers")) {
            throw unknown(config, type);
        }
        config.expect("hidden_act", "gelu");
        config.expect("use_swiglu_ffn", "false");
        return transformer(new VisionTransformer.Design(
                config.json().path("num_attention_heads").asInt(12),
                (float) config.json().path("layer_norm_eps").asDouble(type.equals("vit") ? 1e-12 : 1e-6),
                type.endsWith("registers")));
    }

    private static Blueprint transformer(VisionTransformer.Design design) {
        return new Blueprint(Family.TRANSFORMER, weights -> new VisionTransformer(weights, design));
    }

    private static InvalidInputException unknown(Settings config, String architecture) {
        return InvalidInputException.in(
                config.file(),
                (architecture.isEmpty() ? "names no architecture" : "describes the architecture '" + architecture + "'")
                        + "; cog4j runs ResNet, VGG, ViT and DINOv2 itself, and any other network as an ONNX file");
    }
}
