"""A microphone: the desktop's, or a USB one on a Pi."""

from hardware.microphone.microphone import RATE, Microphone, ScriptedMicrophone

__all__ = ["RATE", "Microphone", "ScriptedMicrophone"]
