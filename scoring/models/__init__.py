from .phones import DirectorCall, WrongCode
from .rules import HouseRules, Prizes
from .rulings import Adjustment, Reversal, Ruling
from .sheets import Report, Result

__all__ = [
    "Adjustment",
    "DirectorCall",
    "HouseRules",
    "Prizes",
    "Report",
    "Result",
    "Reversal",
    "Ruling",
    "WrongCode",
]
