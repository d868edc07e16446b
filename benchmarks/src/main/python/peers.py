"""The peers' side of the benchmarks: `peers.py JOB INPUT...` prints a line of milliseconds.

Each job imports only its own libraries, so that no other's thread pool competes for the cores.
"""

import os
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

# Newer versions of ONNX Runtime would otherwise upload telemetry.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

MODEL = "resnet18.a1_in1k"
MEAN = np.float32([0.485, 0.456, 0.406]) * 255
DEVIATION = np.float32([0.229, 0.224, 0.225]) * 255


def median(seconds, job):
    """Warms up for some seconds, then times as long again, like Stopwatch.java."""

    def repeat(fewest):
        times, end = [], time.perf_counter() + seconds
        while len(times) < fewest or time.perf_counter() < end:
            start = time.perf_counter()
            job()
            times.append(1000 * (time.perf_counter() - start))
        return times

    repeat(1)
    return statistics.median(repeat(3))


def load(file):
    from PIL import Image

    pixels = np.asarray(Image.open(file).convert("RGB").resize((224, 224), Image.BICUBIC), np.float32)
    # Whole rows, because NumPy is slow to broadcast over three values.
    rows = pixels.reshape(224, -1)
    rows -= np.tile(MEAN, 224)
    rows /= np.tile(DEVIATION, 224)
    return pixels


def features(run, folders, size=None, seconds=5):
    """Decodes on all cores, and gives the peer whichever batch size it runs fastest."""
    pool = ThreadPoolExecutor(os.cpu_count())

    def extract(files, size):
        return [run(np.stack(list(pool.map(load, files[i : i + size])))) for i in range(0, len(files), size)]

    sample = sorted(Path(folders[0]).iterdir())[:32]
    size = size or min([1, 4, 8, 16, 32], key=lambda size: median(0, lambda: extract(sample, size)))
    counts = [len(os.listdir(folder)) for folder in folders]
    return [median(seconds, lambda: extract(sorted(Path(f).iterdir()), size)) / n for f, n in zip(folders, counts)]


def resnet():
    import timm

    return timm.create_model(MODEL, pretrained=True, num_classes=0).eval()


def torch_features(*folders):
    import torch

    model = resnet().to(memory_format=torch.channels_last)
    with torch.inference_mode():
        return features(lambda batch: model(torch.from_numpy(batch).permute(0, 3, 1, 2)).numpy(), folders)


def torch_networks(folder, *names):
    """Of batches of 1, 4 and 16, those of 4 are the fastest or within 3% of it for each network."""
    import torch

    def network(name):
        if name.startswith("timm/"):
            import timm

            model = timm.create_model(name.removeprefix("timm/"), pretrained=True, num_classes=0)
            return model.eval().to(memory_format=torch.channels_last)
        import transformers

        model = transformers.AutoModel.from_pretrained(name).eval()
        return lambda x: model(x).last_hidden_state[:, 0]

    with torch.inference_mode():
        return [
            features(lambda batch: run(torch.from_numpy(batch).permute(0, 3, 1, 2)).numpy(), [folder], 4, 1)[0]
            for run in map(network, names)
        ]


def onnx_features(*folders):
    import onnxruntime
    import torch

    with tempfile.TemporaryDirectory() as folder:
        file = os.path.join(folder, "model.onnx")
        batch = {0: torch.export.Dim("batch")}
        torch.onnx.export(resnet(), (torch.zeros(2, 3, 224, 224),), file, input_names=["x"], dynamic_shapes=[batch])
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = os.cpu_count()
        # Its threads would otherwise spin on the cores that decode the next batch.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        session = onnxruntime.InferenceSession(file, options)
    return features(lambda batch: session.run(None, {"x": np.ascontiguousarray(batch.transpose(0, 3, 1, 2))}), folders)


def training_network():
    from torch import nn

    layers, inputs = [], 3
    for filters, stride in [(32, 1), (64, 2), (64, 1), (128, 2), (128, 1), (128, 2)]:
        layers += [nn.Conv2d(inputs, filters, 3, stride, 1), nn.ReLU(inplace=True)]
        inputs = filters
    return nn.Sequential(*layers, nn.Flatten(), nn.Linear(8 * 8 * 128, 10))


def torch_training():
    import torch

    network = training_network().to(memory_format=torch.channels_last)
    optimizer = torch.optim.Adam(network.parameters(), lr=1e-6, fused=True)
    pixels, classes = torch.randn(32, 64, 64, 3).permute(0, 3, 1, 2), torch.arange(32) % 10

    def step():
        optimizer.zero_grad()
        torch.nn.functional.cross_entropy(network(pixels), classes).backward()
        optimizer.step()

    return [median(5, step)]


def torch_autoencoder(side):
    """Gives PyTorch whichever memory layout it runs faster."""
    import torch
    from autoencoder_peer import training_step

    layouts = torch.channels_last, torch.contiguous_format
    layout = min(layouts, key=lambda layout: median(0.3, training_step(int(side), False, layout)))
    return [median(1.5, training_step(int(side), adversarial, layout)) for adversarial in (False, True)]


def torch_faces():
    from face_peer import inference, training_step

    return [median(3, training_step()), *[median(1, inference())] * 2]


def torch_objects():
    import torch
    from object_peer import training_step

    return [min(median(2, training_step(layout)) for layout in (torch.channels_last, torch.contiguous_format))]


def torch_fine_tuning():
    """Batch norms are in evaluation mode and folded where frozen, which is PyTorch's fastest way."""
    import torch
    from torch.fx.experimental.optimization import fuse

    def time_step(frozen, trained, width):
        frozen = fuse(torch.nn.Sequential(*frozen).eval()).to(memory_format=torch.channels_last)
        head = [torch.nn.AdaptiveAvgPool2d(1), torch.nn.Flatten(), torch.nn.Linear(width, 1)]
        network = torch.nn.Sequential(*trained, *head).to(memory_format=torch.channels_last)
        optimizer = torch.optim.Adam(network.parameters(), lr=1e-6, fused=True)
        pixels, targets = torch.randn(32, 128, 128, 3).permute(0, 3, 1, 2), torch.rand(32, 1)

        def step():
            with torch.no_grad():
                features = frozen(pixels)
            optimizer.zero_grad()
            torch.nn.functional.binary_cross_entropy_with_logits(network(features), targets).backward()
            optimizer.step()

        return median(2, step)

    model = resnet()
    parts = [model.conv1, model.bn1, model.act1, model.maxpool, model.layer1, model.layer2, model.layer3, model.layer4]
    return [time_step(parts[:5], parts[5:7], 256), time_step([], parts, 512)]


def decode(*folders):
    lists = [list(Path(folder).iterdir()) for folder in folders]
    return [median(1, lambda: [load(file) for file in files]) / len(files) for files in lists]


def read(*files):
    from file_peer import READERS

    return [median(1.5, lambda: READERS[file.suffix](file)) for file in map(Path, files)]


def write(*files):
    from file_peer import READERS, WRITERS

    times = []
    for file in map(Path, files):
        values, copy = READERS[file.suffix](file), file.with_name("copy-" + file.name)
        # Patterns are rows, which a .mat file does not store together.
        values = np.ascontiguousarray(values) if file.suffix == ".mat" else values
        times.append(median(1.5, lambda: (copy.unlink(missing_ok=True), WRITERS[file.suffix](copy, values))))
        copy.unlink()
    return times


def rdm(*files):
    """NumPy, which is many times faster at this than rsatoolbox."""
    arrays = [np.load(file).astype(np.float64) for file in files]
    return [median(2, lambda: 1 - np.corrcoef(patterns)) for patterns in arrays]


def mds(*files):
    from sklearn.manifold import MDS

    scaling = MDS(metric="precomputed", init="classical_mds", n_init=1)
    rdms = [1 - np.corrcoef(np.load(file).astype(np.float64)) for file in files]
    return [median(1, lambda: scaling.fit(rdm)) for rdm in rdms]


def estimators(*files):
    import estimator_peers

    return [median(0.7, job) for file in files for job in estimator_peers.jobs(file)]


def searchlight(file, models):
    import timeit

    import estimator_peers

    return estimator_peers.searchlights(file, models, 20, lambda job: 1000 * timeit.timeit(job, number=1))


def scores(file):
    import rsatoolbox

    rdms = np.load(file).astype(np.float64)
    models = [rsatoolbox.model.ModelFixed(str(i), rdms[i]) for i in range(8)]
    data = rsatoolbox.rdm.RDMs(rdms[8:])
    methods = ["corr", "rho-a", "tau-a"]
    return [median(1, lambda: rsatoolbox.inference.eval_fixed(models, data, method=method)) for method in methods]


def dimensions():
    from dimension_peer import times

    return times(MODEL, median)


def behaviour(*files):
    from behaviour_peer import agree

    return [median(1, lambda: agree(file, file.with_name("model-" + file.name))) for file in map(Path, files)]


def triplets(job, folder, *options):
    import triplet_peer

    return getattr(triplet_peer, job)(Path(folder), median, *options)


def readouts(folder, *jobs):
    """The same objectives in double precision, on the same folds and powers of ten, by the fastest solver that converges."""
    from sklearn.linear_model import LogisticRegression, LogisticRegressionCV, RidgeCV
    from sklearn.model_selection import StratifiedKFold
    from sklearn.neural_network import MLPClassifier
    from sklearn.preprocessing import StandardScaler
    from sklearn.svm import LinearSVR

    def time_job(method, shape):
        raw = np.load(f"{folder}/features-{shape}.npy")
        classes, numbers = np.load(f"{folder}/targets-{shape}.npy").T
        items, channels = raw.shape
        alphas = max(items, channels) * 10.0 ** np.arange(3, -7, -1)
        folds = list(StratifiedKFold(5).split(raw, classes))[: 3999 // items + 1]
        factorise = method == "logistic-fixed" and items > 10 * channels
        solver = {"solver": "newton-cholesky" if factorise else "newton-cg", "max_iter": 1000}
        spread = np.median(np.abs(numbers - np.median(numbers)))
        width, batch = np.clip(items // 2, 32, 128), np.clip(items // 32, 16, 256)
        model, y = {
            "logistic": (LogisticRegressionCV(Cs=1 / alphas, cv=folds, scoring="neg_log_loss", **solver), classes),
            "logistic-fixed": (LogisticRegression(C=1e3 / items, **solver), classes),
            "ridge": (RidgeCV(alphas), numbers),
            "lad-fixed": (LinearSVR(C=10 / items, tol=1e-2, max_iter=10_000), numbers / spread),
            "multilayer": (MLPClassifier((width,), batch_size=batch, early_stopping=True, random_state=0), classes),
        }[method]
        precision = np.float32 if method == "multilayer" else np.float64
        return median(0.5, lambda: model.fit(StandardScaler(copy=False).fit_transform(raw.astype(precision)), y))

    return [time_job(*job.split(":")) for job in jobs]


if __name__ == "__main__":
    print(*globals()[sys.argv[1]](*sys.argv[2:]))
