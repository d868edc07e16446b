"""Makes tiny random networks as timm, torchvision and transformers save them, and what PyTorch computes with them.

Run it from the `models` folder. The expected layers have the names that a user of each library would give.
"""

import json
from pathlib import Path

import numpy as np
import timm
import torch
import torchvision
import transformers as hf
from safetensors.torch import save_file

FOLDER = Path("src/test/resources/networks")
MEAN, STD = [0.4, 0.5, 0.6], [0.3, 0.2, 0.25]


def randomised(model):
    """Fresh networks have zero biases, unit scales and tiny weights, which would hide mistakes."""
    torch.manual_seed(0)
    for name, values in model.state_dict().items():
        if name.endswith("running_var"):
            values.uniform_(0.5, 2)
        elif values.ndim == 1:
            values.normal_(1 if name.endswith("weight") else 0.2, 0.3)
        elif values.ndim > 1:
            values.normal_(0, 1 if values.ndim == 3 else 1.2 / values[0].numel() ** 0.5)
    return model.eval()


def expect(name, model, height, width, layers, run=None):
    """Saves the layers for Pictures.java's images, and the gradient of the last one's sum of squares for the pixels."""
    i, y, x, c = np.indices((2, height, width, 3))
    pixels = torch.tensor((x * (3 + i) + y * (5 + 2 * c) + x * y // (7 + i) + 50 * c) % 256 / 255).requires_grad_()
    seen = {}
    for layer, source in layers.items():
        module, view = source if isinstance(source, tuple) else (source, lambda _, out: out)
        module.register_forward_hook(lambda _, x, out, layer=layer, view=view: seen.update({layer: view(x[0], out).clone()}))
    model.double()
    (run or model)(((pixels - torch.tensor(MEAN)) / torch.tensor(STD)).permute(0, 3, 1, 2))
    last = list(layers)[-1]
    seen[last].square().sum().backward()
    arrays = {layer: values.detach().flatten(1) for layer, values in seen.items()} | {"gradient": pixels.grad[0, :8]}
    arrays = {key: values.float().contiguous() for key, values in arrays.items()}
    save_file(arrays, FOLDER / name / "expected.safetensors", {"last": last})


def named(model, *names):
    return {name: model.get_submodule(name) for name in names}


def save_as_timm(name, model, height, width, **config):
    (FOLDER / name).mkdir(parents=True, exist_ok=True)
    config["pretrained_cfg"] = {"input_size": [3, height, width], "mean": MEAN, "std": STD}
    (FOLDER / name / "config.json").write_text(json.dumps(config) + "\n")
    save_file(model.state_dict(), FOLDER / name / "model.safetensors")


def save_as_transformers(name, model, processor):
    model.save_pretrained(FOLDER / name)
    processor.save_pretrained(FOLDER / name)


def tokens(name, block, first_patch):
    return {
        name: block,
        name + ".cls": (block, lambda _, out: out[:, 0]),
        name + ".patches": (block, lambda _, out: out[:, first_patch:].transpose(1, 2)),
    }


def head(name, module):
    return {"pre_logits": (module, lambda x, _: x), name: module}


def vggs():
    plan = [4, 4, "M", 5, 5, "M", 6, 6, 6, "M", 6, 6, 6, "M", 6, 6, 4, "M"]
    model = torchvision.models.VGG(torchvision.models.vgg.make_layers(plan), init_weights=False)
    for i, (inputs, outputs) in {0: (4 * 49, 12), 3: (12, 10), 6: (10, 5)}.items():
        model.classifier[i] = torch.nn.Linear(inputs, outputs)
    save_as_timm("torchvision-vgg", randomised(model), 64, 100, architecture="vgg16")
    names = [f"features.{i}" for i in (16, 17, 18, 23, 28, 29, 30)] + [f"classifier.{i}" for i in (0, 1, 3, 4, 6)]
    expect("torchvision-vgg", model, 64, 100, named(model, *names))

    model = timm.models.VGG([4, "M", 4, "M", 6, 6, "M", 6, 6, "M", 4, 4, "M"], num_classes=5)
    model.pre_logits = timm.models.vgg.ConvMlp(4, 10)
    model.head.fc = torch.nn.Linear(10, 5)
    save_as_timm("timm-vgg", randomised(model), 224, 224, architecture="vgg11")
    expect("timm-vgg", model, 224, 224, named(model, "features.20", "pre_logits.fc1", "pre_logits.act1", "pre_logits", "head.fc"))


def timm_transformers():
    sizes = {"img_size": 12, "patch_size": 4, "embed_dim": 12, "depth": 2, "num_heads": 2}
    for name, architecture, height, width in [("timm-vit", "vit_tiny_patch16_224", 12, 12), ("timm-dinov2", "vit_small_patch14_reg4_dinov2", 8, 20)]:
        model = randomised(timm.create_model(architecture, num_classes=5, dynamic_img_size=True, **sizes))
        save_as_timm(name, model, height, width, architecture=architecture, model_args=sizes)
        layers = named(model, "patch_embed.proj", "blocks.0.norm2", "blocks.1", "norm")
        for layer in ("blocks.0", "blocks.1.norm1"):
            layers |= tokens(layer, model.get_submodule(layer), model.num_prefix_tokens)
        expect(name, model, height, width, layers | head("head", model.head))


def library_networks():
    config = hf.ResNetConfig(embedding_size=4, hidden_sizes=[8, 8, 12, 16], depths=[1, 2, 1, 1], num_labels=5)
    model = randomised(hf.ResNetForImageClassification(config))
    save_as_transformers("transformers-resnet", model, hf.ConvNextImageProcessor(size={"shortest_edge": 20}, image_mean=MEAN, image_std=STD))
    stages = "resnet.encoder.stages."
    names = ["resnet.embedder", stages + "1.layers.0.layer.1.convolution", stages + "1.layers.1", stages + "3", "resnet.pooler", "classifier"]
    expect("transformers-resnet", model, 20, 20, named(model, *names))

    sizes = {"hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads": 3, "image_size": 12, "patch_size": 4, "num_labels": 5}
    size = {"height": 20, "width": 8}
    cropping = hf.BitImageProcessor(size={"shortest_edge": 24}, crop_size=size, image_mean=MEAN, image_std=STD)
    for name, model, processor, first_patch, options in [
        ("vit", hf.ViTForImageClassification(hf.ViTConfig(intermediate_size=20, **sizes)), hf.ViTImageProcessor(size=size, image_mean=MEAN, image_std=STD), 1, {"interpolate_pos_encoding": True}),
        ("dinov2", hf.Dinov2ForImageClassification(hf.Dinov2Config(**sizes)), cropping, 1, {}),
        ("registers", hf.Dinov2WithRegistersForImageClassification(hf.Dinov2WithRegistersConfig(**sizes)), cropping, 5, {}),
    ]:
        save_as_transformers("transformers-" + name, randomised(model), processor)
        block, module = next((n, m) for n, m in model.named_modules() if n.endswith(".0"))
        layers = tokens(block, module, first_patch) | {"layernorm": model.base_model.layernorm} | head("classifier", model.classifier)
        expect("transformers-" + name, model, 20, 8, layers, lambda images: model(images, **options))


vggs()
timm_transformers()
library_networks()
