#pragma once

#include "app/cli/framework/command.h"

// Each is defined in commands/ under the first word of its name.
namespace kletka::cli {

extern const Command kRunCommand;
extern const Command kCheckCommand;
extern const Command kMeasureCommand;
extern const Command kVerifyCommand;
extern const Command kHintCommand;
extern const Command kGradeCommand;
extern const Command kAssignmentCommand;
extern const Command kRegisterShowCommand;
extern const Command kRegisterMarkCommand;
extern const Command kRegisterClassCommand;
extern const Command kRegisterPupilCommand;
extern const Command kRegisterAssignmentCommand;
extern const Command kTaskListCommand;
extern const Command kTaskShowCommand;
extern const Command kTaskNewCommand;
extern const Command kTaskCheckCommand;
extern const Command kTaskExportCommand;
extern const Command kWalkCommand;
extern const Command kClassroomCommand;
extern const Command kManualCommand;

/// In the order of --help.
// clang-format off
inline constexpr const Command* kCommands[] = {
    &kRunCommand,
    &kCheckCommand,
    &kVerifyCommand,
    &kHintCommand,
    &kGradeCommand,
    &kAssignmentCommand,
    &kRegisterShowCommand,
    &kRegisterMarkCommand,
    &kRegisterClassCommand,
    &kRegisterPupilCommand,
    &kRegisterAssignmentCommand,
    &kTaskListCommand,
    &kTaskShowCommand,
    &kTaskNewCommand,
    &kTaskCheckCommand,
    &kTaskExportCommand,
    &kMeasureCommand,
    &kWalkCommand,
    &kClassroomCommand,
    &kManualCommand,
};
// clang-format on

}  // namespace kletka::cli
