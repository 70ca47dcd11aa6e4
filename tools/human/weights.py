"""The files of weights in assets/opponent. A weight is a signed byte times its block's scale."""

import struct
from pathlib import Path

import numpy as np

POLICY_SIGNATURE = b"Ferz policy 1\n"
POLICY_BLOCK = 32
TABLES_SIGNATURE = b"Ferz tables 1\n"


def scales_of(codes: np.ndarray) -> np.ndarray:
    return np.exp2(codes / 8 - 24)


def packed(blocks: np.ndarray, finest_step: float = 1e-14) -> bytes:
    """Each row as one byte for its scale and one for each weight. Coarse steps compress better."""
    steps = np.maximum(np.abs(blocks).max(axis=1, keepdims=True) / 127, finest_step)
    codes = np.ceil((np.log2(steps) + 24) * 8).clip(0, 255)
    weights = np.rint(blocks / scales_of(codes)).astype(np.int8)
    return bytes(np.hstack([codes.astype(np.uint8), weights.view(np.uint8)]).tobytes())


def read_policy(path: Path) -> np.ndarray:
    """The weights in the order of policy_network.hpp."""
    content = path.read_bytes()
    if not content.startswith(POLICY_SIGNATURE):
        raise ValueError(f"{path} is not a policy network")
    blocks = np.frombuffer(content[len(POLICY_SIGNATURE):], np.uint8).reshape(-1, POLICY_BLOCK + 1)
    return (scales_of(blocks[:, :1]) * blocks[:, 1:].view(np.int8)).astype(np.float32).ravel()


def write_policy(path: Path, tables: list[np.ndarray]) -> None:
    weights = np.concatenate([table.ravel() for table in tables])
    path.write_bytes(POLICY_SIGNATURE + packed(weights.reshape(-1, POLICY_BLOCK)))


def write_tables(path: Path, tables: list[np.ndarray], finest_step: float = 1e-14) -> None:
    """For weight_table.cpp: each table is its numbers of rows and columns, and then its rows."""
    path.write_bytes(TABLES_SIGNATURE + b"".join(
        struct.pack("<HH", *table.shape) + packed(table, finest_step)
        for table in map(np.atleast_2d, tables)))
