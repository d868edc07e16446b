package org.cog4j.models.vision;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The networks that cog4j runs itself, with timm's names for what torchvision and the transformers library call their parts. */
@SuppressWarnings("ImmutableEnumChecker") // The rules have no state.
enum Family {
    RESNET(
            "a ResNet",
            List.of(
                    rule("^resnet\\.", ""),
                    rule("^embedder\\.embedder\\.convolution", "conv1"),
                    rule("^embedder\\.embedder\\.normalization", "bn1"),
                    rule("^(embedder\\.embedder|relu)$", "act1"),
                    rule("^embedder(\\.pooler)?$", "maxpool"),
                    rule("^encoder\\.stages\\.(\\d)", stage -> "layer" + next(stage)),
                    rule("\\.layers\\.", "."),
                    rule("\\.layer\\.(\\d)\\.convolution", step -> ".conv" + next(step)),
                    rule("\\.layer\\.(\\d)\\.normalization", step -> ".bn" + next(step)),
                    rule("\\.shortcut\\.convolution", ".downsample.0"),
                    rule("\\.shortcut\\.normalization", ".downsample.1"),
                    rule("^(pooler|avgpool)$", "global_pool"),
                    rule("^classifier(\\.1|$)", "fc"))),
    VGG(
            "a VGG without batch norm",
            List.of(
                    rule("^classifier\\.0", "pre_logits.fc1"),
                    rule("^classifier\\.[12]", "pre_logits.act1"),
                    rule("^classifier\\.3", "pre_logits.fc2"),
                    rule("^(classifier\\.[45]|pre_logits\\.act2)", "pre_logits"),
                    rule("^(classifier\\.6|classifier$|head$)", "head.fc"))),
    TRANSFORMER(
            "a ViT or DINOv2",
            List.of(
                    rule("^(vit|dinov2|dinov2_with_registers)\\.", ""),
                    rule("^embeddings\\.", ""),
                    rule("^position_embeddings", "pos_embed"),
                    rule("^register_tokens", "reg_token"),
                    rule("^patch_embeddings\\.projection", "patch_embed.proj"),
                    rule("^(encoder\\.layer|layers)\\.", "blocks."),
                    rule("attention\\.attention\\.", "attn."),
                    rule("attention\\.output\\.dense", "attn.proj"),
                    rule("intermediate\\.dense", "mlp.fc1"),
                    rule("output\\.dense", "mlp.fc2"),
                    rule("layernorm_before", "norm1"),
                    rule("layernorm_after", "norm2"),
                    rule("layer_scale(\\d)\\.lambda1", "ls$1.gamma"),
                    rule("^layernorm", "norm"),
                    rule("^classifier", "head")));

    final String description;
    private final List<UnaryOperator<String>> rules;

    Family(String description, List<UnaryOperator<String>> rules) {
        this.description = description;
        this.rules = rules;
    }

    /** Translates the name of an array or a layer. timm's own stay as they are. */
    String timmName(String name) {
        String result = name;
        for (UnaryOperator<String> rule : rules) {
            result = rule.apply(result);
        }
        return result;
    }

    private static UnaryOperator<String> rule(String pattern, String replacement) {
        return rule(pattern, match -> replacement);
    }

    private static UnaryOperator<String> rule(String pattern, Function<MatchResult, String> replacement) {
        Pattern compiled = Pattern.compile(pattern);
        return name -> compiled.matcher(name).replaceFirst(replacement);
    }

    /** The transformers library counts from 0 where timm counts from 1. */
    private static int next(MatchResult match) {
        return Integer.parseInt(match.group(1)) + 1;
    }
}
