#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kUsageUnknownCommand{"usage-unknown-command",
                                              {"Нет команды «{command}».", "There is no command \"{command}\"."},
                                              {"Список команд: kletka --help", "For the commands, see kletka --help"}};
inline constexpr Wording kUsageUnknownOption{
    "usage-unknown-option",
    {"У этой команды нет параметра {option}.", "This command has no option {option}."},
    {"Добавьте --help, чтобы увидеть её параметры.", "Add --help to see its options."}};
inline constexpr Wording kUsageDidYouMean{"usage-did-you-mean", {"Может быть, нужно {name}?", "Did you mean {name}?"}};
inline constexpr Wording kUsageMissingValue{"usage-missing-value",
                                            {"После {option} нужно значение.", "{option} needs a value."}};
inline constexpr Wording kUsageExtraValue{"usage-extra-value",
                                          {"Параметр {option} пишется без значения.", "{option} takes no value."}};
inline constexpr Wording kUsageRepeated{
    "usage-repeated", {"Параметр {option} можно указать только один раз.", "{option} may be given only once."}};
inline constexpr Wording kUsageBadChoice{"usage-bad-choice",
                                         {"Значение «{value}» здесь не подходит.", "\"{value}\" does not fit here."},
                                         {"Выберите одно из {choices}.", "Choose one of {choices}."}};
inline constexpr Wording kUsageTooFewOperands{
    "usage-too-few-operands",
    {"Команде «{command}» не сказано, с чем работать.", "\"{command}\" was not told what to work on."},
    {"Например: {example}", "For example: {example}"}};
inline constexpr Wording kUsageExtraOperand{
    "usage-extra-operand",
    {"Лишнее слово в команде: «{operand}».", "One word too many: \"{operand}\"."},
    {"Если в имени файла есть пробелы, возьмите его в кавычки.", "Put a file name that has spaces in quotes."}};
inline constexpr Wording kUsageOptionNeeded{"usage-option-needed",
                                            {"Нужен параметр --{option}.", "The option --{option} is needed."},
                                            {"Добавьте --help, чтобы увидеть пример.", "Add --help for an example."}};
inline constexpr Wording kUsageNumberFrom{"usage-number-from",
                                          {"После --{option} нужно целое число от {least}, а написано «{value}».",
                                           "--{option} needs a whole number from {least}, not \"{value}\"."}};
inline constexpr Wording kUsageNumberBetween{
    "usage-number-between",
    {"После --{option} нужно целое число от {least} до {most}, а написано «{value}».",
     "--{option} needs a whole number from {least} to {most}, not \"{value}\"."}};
inline constexpr Wording kUsageConflict{
    "usage-conflict",
    {"Параметры --{first} и --{second} нельзя указать вместе.", "--{first} and --{second} cannot be used together."}};
inline constexpr Wording kUsageInputTwice{
    "usage-input-twice",
    {"Со стандартного ввода («-») можно прочитать только один файл.", "Only one file can come from standard input."}};
inline constexpr Wording kUsageOverwritesInput{
    "usage-overwrites-input",
    {"Результат затёр бы исходный файл.", "The result would overwrite an input file."},
    {"Выберите для результата другое имя.", "Choose another name for the result."}};
inline constexpr Wording kUsageWrongFormat{
    "usage-wrong-format",
    {"--{option} записывает только файлы {written}, а не {asked}.",
     "--{option} writes only {written} files, not {asked}."},
    {"Дайте файлу имя, которое кончается на {written}.", "Give the file a name that ends in {written}."}};
inline constexpr Wording kUsageBadEncoding{"usage-bad-encoding",
                                           {"Неизвестная кодировка «{name}».", "Unknown encoding \"{name}\"."},
                                           {"Подойдут utf-8, utf-16le, utf-16be, cp1251, koi8-r и cp866.",
                                            "Use utf-8, utf-16le, utf-16be, cp1251, koi8-r or cp866."}};
inline constexpr Wording kMoreRepairs{
    "more-repairs",
    {"И ещё {count} {count|исправление|исправления|исправлений}; все они есть в --json.",
     "And {count} more {count|repair|repairs}; --json lists them all."}};
inline constexpr Wording kOutputFailed{
    "output-failed",
    {"Не удалось вывести результат: нет места на диске.", "The result could not be printed: the disk is full."}};
inline constexpr Wording kOutOfMemory{"out-of-memory",
                                      {"Компьютеру не хватило памяти.", "The computer ran out of memory."}};
inline constexpr Wording kInternalError{"internal-error",
                                        {"Ошибка в самой Клетке: {detail}", "A fault in Kletka itself: {detail}"},
                                        {"Пожалуйста, пришлите разработчикам эту команду и её файлы.",
                                         "Please send this command and its files to the developers."}};

}  // namespace kletka::msg
