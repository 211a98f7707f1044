"""A loudspeaker: the desktop's, or a USB, I2S, jack or HDMI one on a Pi."""

from hardware.speaker.speaker import Clip, RecordingSpeaker, Speaker

__all__ = ["Clip", "RecordingSpeaker", "Speaker"]
