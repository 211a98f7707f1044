"""A loudspeaker: the desktop's, or a USB, I2S, jack or HDMI one on a Pi."""

from hardware.speaker.outputs import Survey, survey
from hardware.speaker.speaker import Clip, RecordingSpeaker, Said, Speaker

__all__ = ["Clip", "RecordingSpeaker", "Said", "Speaker", "Survey", "survey"]
