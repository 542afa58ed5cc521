"""Fuzz the parsers and the stored files: python fuzz/run.py [TARGET...] --seconds N

Needs atheris. Anything but a result or an InputError is a fault, as are ten seconds on one input
and 3 GB of memory. The inputs that cause faults are kept in a temporary folder.
"""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import traceback
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import atheris
import numpy as np
from seeds import STORED, TEXTS

ROOT = Path(__file__).resolve().parents[1]
ODD_VALUES = [None, True, -1, 0, 1, 2**31, 2**40, 2**70, 0.5, 1e308, float("nan")]
ODD_VALUES += ["", " ", "\n", "\0", "\ud800", "'", "a", [], [""], [[]], [0], {}, {"": ""}]
PROSE = "The cats don't fish zum Mt. pond. Babatush zupilomi, l'eau 10-ish 猫!\n"


def read(target, data):
    from textropy.readers.conllu import read_treebank
    from textropy.readers.sources import Source
    from textropy.reading import Reading, texts_in
    from textropy.taggers.tagger import Tagger

    _, options = TEXTS[target]
    name = f"fuzzed.{target}"
    if target != "tei":  # guessing encodings would take nearly all of the time
        data, options = data.decode(errors="replace").encode(), {**options, "encoding": "utf-8"}
    source = Source.of(name, name, data)
    for text in texts_in(source, Reading.of(options)):
        text.words.tolist()
    if target == "conllu":
        Tagger.learn(read_treebank(source), "hmm")


def use(target, data, folder):
    import textropy

    text, path = textropy.Text.from_string(PROSE), folder / "model"
    if target == "index":
        home = shutil.copytree(ROOT / "tests/stored/index-1", folder / "work", dirs_exist_ok=True)
        (home / "index/textropy-index.npz").write_bytes(data)
        textropy.reuse(textropy.read_corpus(home / "texts"), textropy.Index.open(home / "index"))
        textropy.index(home / "texts", to=home / "index")
        return
    path.write_bytes(data)
    if target == "tagger":
        textropy.tag(text, model=path).exports[".conllu"]()
    else:
        textropy.morphology(text, model=path)


def changed_value(value, rng):
    if not (isinstance(value, dict | list) and value and rng.random() < 0.85):
        return rng.choice(ODD_VALUES)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.1:
        del value[key]
    else:
        value[key] = changed_value(value[key], rng)
    return value


def changed_array(array, rng):
    with np.errstate(all="ignore"):
        if rng.random() < 0.3 or not array.size:
            kind = rng.choice(["i1", "u1", "i4", "i8", "f2", "f8", "?", "U1"])
            return rng.choice([array[1:], array[:0], array[None], array.T, array.astype(kind)])
        array = array.copy()
        number = rng.choice([-1, 0, 1, 2**31 - 1, 2**63 - 1, 1e308, -1e308, np.nan, len(array)])
        where = rng.choice([rng.randrange(array.size), slice(None)])
        array.flat[where] = np.array(number).astype(array.dtype)
        return array


def changed_archive(data, most, seed):
    """Change one member and pack again, so that the checksums hold."""
    rng = random.Random(seed)
    with suppress(Exception):  # what no longer unpacks is changed as bytes
        archive = ZipFile(BytesIO(data))
        members = {name: archive.read(name) for name in archive.namelist()}
        name = rng.choice([*members, *["header.npy"] * len(members)])
        if rng.random() < 0.1:
            members[name] = atheris.Mutate(members[name], len(members[name]) + 16)
        else:
            array = np.load(BytesIO(members[name]))
            if name == "header.npy":
                header = json.dumps(changed_value(json.loads(array.tobytes()), rng))
                array = np.frombuffer(header.encode(), np.uint8)
            else:
                array = changed_array(array, rng)
            np.save(saved := BytesIO(), array)
            members[name] = saved.getvalue()
        with ZipFile(packed := BytesIO(), "w") as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        if rng.random() < 0.95:
            return packed.getvalue()[:most]
    return atheris.Mutate(data, most)


def fuzz(target, seconds, folder):
    stored = target in STORED
    found = sorted((ROOT / "tests/stored").glob(STORED[target])) if stored else []
    seeds = [path.read_bytes() for path in found] or [seed.encode() for seed in TEXTS[target][0]]
    (folder / "seeds").mkdir(parents=True)
    for number, seed in enumerate(seeds):
        (folder / f"seeds/{number}").write_bytes(seed)
    compiled = [  # numba cannot compile instrumented code
        ".".join(path.relative_to(ROOT / "src").with_suffix("").parts)
        for path in (ROOT / "src").rglob("*.py")
        if b"textropy.jit" in path.read_bytes()
    ]
    with atheris.instrument_imports(include=["textropy"], exclude=compiled):
        from textropy import InputError

        def attempt(data):
            try:
                use(target, data, folder) if stored else read(target, data)
            except InputError:
                pass
            except Exception as error:
                frames = traceback.extract_tb(error.__traceback__)
                last = [frame for frame in frames if str(ROOT) in frame.filename][-1]
                path = folder / f"fault-{type(error).__name__}-{last.name}-{last.lineno}"
                if not path.exists():
                    path.write_bytes(data)
                    print(f"  {Path(last.filename).name}:{last.lineno} {error!r:.200}", flush=True)

        for seed in seeds:  # compiling is no hang
            attempt(seed)
        limits = [f"-max_total_time={seconds}", "-timeout=10", "-rss_limit_mb=3000"]
        limits += [f"-max_len={1 << 20 if stored else 4096}", f"-artifact_prefix={folder}/fault-"]
        mutator = {"custom_mutator": changed_archive} if stored else {}
        atheris.Setup([sys.argv[0], *limits, str(folder / "seeds")], attempt, **mutator)
        atheris.Fuzz()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help=", ".join([*TEXTS, *STORED]))
    parser.add_argument("--seconds", type=int, default=40)
    parser.add_argument("--inside", type=Path, help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if strangers := set(asked.targets) - {*TEXTS, *STORED}:
        parser.error(f"no such target: {', '.join(strangers)}")
    if asked.inside:  # libFuzzer ends its process, so each target has its own
        fuzz(asked.targets[0], asked.seconds, asked.inside)
    home, failed = Path(tempfile.mkdtemp(prefix="textropy-fuzz-")), False
    checked = {"NUMBA_BOUNDSCHECK": "1", "NUMBA_CACHE_DIR": str(home / "numba")}
    for target in asked.targets or [*TEXTS, *STORED]:
        command = [sys.executable, __file__, target, f"--seconds={asked.seconds}"]
        command.append(f"--inside={home / target}")
        done = subprocess.run(command, env=os.environ | checked, stderr=subprocess.PIPE)
        faults = len(list(home.glob(f"{target}/fault-*")))
        ending = done.stderr.decode(errors="replace").splitlines()[-8 if done.returncode else -1 :]
        print(f"{target}: {faults} faults in {home / target}.", "\n".join(ending), flush=True)
        failed |= bool(faults or done.returncode)
    sys.exit(failed)


if __name__ == "__main__":
    main()
