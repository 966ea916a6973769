#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kWalkAtExit{
    "walk-at-exit",
    {"Выход найден за {moves} {moves|ход|хода|ходов}.", "The exit was reached in {moves} {moves|move|moves}."}};

inline constexpr Wording kWalkExitUnreachable{
    "walk-exit-unreachable",
    {"До выхода не добраться: он отгорожен стенами.", "The exit cannot be reached: walls cut it off."}};

inline constexpr Wording kWalkGoesRound{"walk-goes-round",
                                        {"Это правило водит по кругу и до выхода не доведёт.",
                                         "This rule goes round in a circle and never gets to the exit."}};

inline constexpr Wording kWalkOutOfMoves{
    "walk-out-of-moves",
    {"Выход не найден за {moves} {moves|ход|хода|ходов}: больше не разрешает --max-steps.",
     "The exit was not reached in {moves} {moves|move|moves}, which is all that --max-steps allows."}};

inline constexpr Wording kWalkInterrupted{
    "walk-interrupted", {"Прервано. Сделано ходов: {moves}.", "Interrupted after {moves} {moves|move|moves}."}};

inline constexpr Wording kWalkProgress{"walk-progress",
                                       {"Жук идёт: {millions} млн ходов. Ctrl+C — прервать.",
                                        "The bug is walking: {millions} million moves. Ctrl+C stops it."}};

}  // namespace kletka::msg
