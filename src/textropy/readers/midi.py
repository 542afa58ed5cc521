"""Standard MIDI files: the melody is the highest of the busy voices."""

from collections import defaultdict
from dataclasses import replace
from io import BytesIO
from statistics import fmean

import mido

from textropy.errors import InputError
from textropy.readers.melody import Note, melody_text
from textropy.readers.sources import Source
from textropy.text import Reading, Text

DRUMS = 9
BUSY_SHARE = 0.25


def read_midi(source: Source, reading: Reading) -> list[Text]:
    try:
        file = mido.MidiFile(file=BytesIO(source.data), clip=True)
    except (OSError, EOFError, ValueError, LookupError, mido.KeySignatureError) as error:
        cause = str(error) or "it ends too soon"
        raise InputError(
            f"{source.place} is damaged or not MIDI ({cause}). Save it again."
        ) from error
    if file.ticks_per_beat <= 0:
        raise InputError(f"{source.place} is timed in film frames. Export it timed in beats.")
    voices: dict[tuple[int, int], list[Note]] = defaultdict(list)
    for number, track in enumerate(file.tracks):
        ticks = 0
        for message in track:
            ticks += message.time
            if message.type == "note_on" and message.velocity and message.channel != DRUMS:
                voices[number, message.channel].append((ticks / file.ticks_per_beat, message.note))
    if not voices:
        raise InputError(f"{source.place} has no notes but drums, so it has no melody to read.")
    lines = [dict(sorted(notes)) for notes in voices.values()]
    least = BUSY_SHARE * max(map(len, lines))
    melody = max((line for line in lines if len(line) >= least), key=lambda v: fmean(v.values()))
    origin = replace(source.origin, format="MIDI")
    return [melody_text(source.name, list(melody.items()), reading, origin)]
