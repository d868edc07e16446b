"""Scores NumPy features with cog4j, and checks the result in NumPy. Argument: the archive's lib folder."""

import sys

import jpype
import jpype.imports
import numpy as np

jpype.startJVM("--add-modules=jdk.incubator.vector", classpath=[f"{sys.argv[1]}/*"])

from org.cog4j.core.data import Labels, Patterns
from org.cog4j.metrics.rsa import RdmComparator, RdmEstimator

random = np.random.default_rng(1)
brain = random.normal(size=(20, 100))
network = brain + random.normal(size=brain.shape)
labels = Labels.of([f"image{i}" for i in range(len(brain))])


def rdm(features):
    return RdmEstimator.correlation().estimate(Patterns.of(labels, jpype.JArray.of(features)))


np.testing.assert_allclose(rdm(brain).upperTriangle(), 1 - np.corrcoef(brain)[np.triu_indices(len(brain), 1)])
print(f"Score: {RdmComparator.RHO_A.compare(rdm(network), rdm(brain)):.2f}")
