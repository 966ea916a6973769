#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kRegisterDamaged{
    "register-damaged", {"Это не журнал Клетки, или он повреждён.", "This is no Kletka register, or it is damaged."}};
inline constexpr Wording kRegisterNewer{"register-newer",
                                        {"Журнал сохранён в более новой Клетке.", "The register is of a newer Kletka."},
                                        {"Обновите Клетку.", "Update Kletka."}};
inline constexpr Wording kRegisterTooLarge{
    "register-too-large",
    {"Журнал стал бы больше {limit} МиБ.", "The register would be over {limit} MiB."},
    {"Начните новый журнал.", "Start a new register."}};
inline constexpr Wording kRegisterNoPupil{"register-no-pupil",
                                          {"В журнале нет ученика «{name}».", "The register has no pupil “{name}”."}};
inline constexpr Wording kRegisterNoAssignment{
    "register-no-assignment", {"В журнале нет задания «{name}».", "The register has no assignment “{name}”."}};
inline constexpr Wording kRegisterWhichAssignment{
    "register-which-assignment",
    {"Под «{name}» в журнале подходит несколько заданий.", "“{name}” fits several assignments of the register."},
    {"Назовите задание по его номеру.", "Give the assignment's number."}};
inline constexpr Wording kRegisterNoTask{"register-no-task",
                                         {"В задании нет задачи «{name}».", "The assignment has no task “{name}”."}};
inline constexpr Wording kRegisterNotHandedOut{
    "register-not-handed-out",
    {"Задание «{name}» не раздавали страницей.", "The assignment “{name}” was not handed out as a page."}};
inline constexpr Wording kRegisterNothingSigned{
    "register-nothing-signed",
    {"У этого ученика нет работ, подписанных «{name}».", "This pupil has no work that is signed “{name}”."}};
inline constexpr Wording kRegisterBadPoints{
    "register-bad-points",
    {"За эту задачу можно поставить от 0 до {limit}.", "This task takes from 0 to {limit} points."}};
inline constexpr Wording kRegisterBadMark{"register-bad-mark",
                                          {"Оценка — это число от 2 до 5.", "A mark is a number from 2 to 5."}};
inline constexpr Wording kRegisterBadScale{
    "register-bad-scale",
    {"Шкала — это три возрастающих числа от 1 до 100.", "A scale is three rising numbers from 1 to 100."},
    {"Это проценты, с которых начинаются оценки 3, 4 и 5, например 40, 65 и 85.",
     "They are the percentages from which the marks 3, 4 and 5 begin, such as 40, 65 and 85."}};
inline constexpr Wording kRegisterLongNote{
    "register-long-note", {"Заметка длиннее {limit} знаков.", "The note is over {limit} characters long."}};
inline constexpr Wording kRegisterCannotAmend{
    "register-cannot-amend",
    {"Тесты курса в журнале не хранятся, поэтому проверить программу заново нельзя.",
     "The register does not keep a course's tests, so the program cannot be marked again."},
    {"Поставьте баллы сами или проверьте работы с курсом ещё раз.",
     "Give the points yourself, or mark the class with the course again."}};

// What recording a class has done

inline constexpr Wording kRegisterTakenFor{
    "register-taken-for", {"Работа «{name}» записана ученику «{pupil}».", "“{name}” is taken for “{pupil}”."}};
inline constexpr Wording kRegisterNotListed{
    "register-not-listed",
    {"«{name}» нет в списке класса: работа записана отдельной строкой.",
     "“{name}” is not on the class list, and has a line below it."},
    {"Если это кто-то из списка, переименуйте его: строки объединятся.",
     "If it is somebody on the list, rename them and the two lines become one."}};
inline constexpr Wording kRegisterOtherAssignment{
    "register-other-assignment",
    {"Работы по заданию «{title}» сейчас не записаны: если они новые, проверьте их отдельно.",
     "The work for “{title}” was not recorded this time. If it is new, mark it by that assignment."}};
inline constexpr Wording kRegisterRepeated{
    "register-repeated",
    {"«{pupil}»: есть новая попытка. Прежние сохранены, засчитывается лучшая.",
     "“{pupil}” has a new attempt. The earlier ones are kept, and the best counts."}};
inline constexpr Wording kRegisterAfterMark{
    "register-after-mark",
    {"«{pupil}»: работа пришла после вашей оценки. Оценка не изменилась, посмотрите работу.",
     "“{pupil}” sent work after your mark. The mark stands; look at the work."}};

}  // namespace kletka::msg
