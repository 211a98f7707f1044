"""The parts that screens are made of: functions from a box and some facts to shapes."""
