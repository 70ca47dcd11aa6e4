#include "shell/spoken_control.hpp"

#include <fmt/format.h>

#include <vector>

namespace ferz {
namespace {

const char* spoken_role(const Language& language, Role role) {
    switch (role) {
        case Role::Button:
            return language.tr_in("spoken", "button");
        case Role::Link:
            return language.tr_in("spoken", "link");
        case Role::Tab:
            return language.tr_in("spoken", "tab");
        case Role::Row:
            return language.tr_in("spoken", "list item");
        case Role::Toggle:
            return language.tr_in("spoken", "switch");
        case Role::Option:
            return language.tr_in("spoken", "option");
        case Role::Slider:
            return language.tr_in("spoken", "slider");
        case Role::Field:
            return language.tr_in("spoken", "text field");
        case Role::Progress:
            return language.tr_in("spoken", "progress");
        case Role::Chart:
            return language.tr_in("spoken", "chart");
        case Role::Move:
            return language.tr_in("spoken", "move");
        case Role::Text:
        case Role::Speech:
            break;
    }
    return "";
}

std::string spoken_value(const Language& language, const Control& control) {
    if (const bool* is_on = std::get_if<bool>(&control.value)) {
        if (control.role == Role::Toggle) {
            return *is_on ? language.tr_in("spoken", "on") : language.tr_in("spoken", "off");
        }
        return *is_on ? language.tr_in("spoken", "chosen") : "";
    }
    if (const int* number = std::get_if<int>(&control.value)) {
        // The detail has the number, with its unit.
        return control.detail.empty() ? std::to_string(*number) : "";
    }
    const std::string* text = std::get_if<std::string>(&control.value);
    return text != nullptr && control.role == Role::Field ? *text : "";
}

}  // namespace

std::string spoken_control(const Language& language, const Control& control) {
    std::vector<std::string> parts{control.label, spoken_role(language, control.role),
                                   spoken_value(language, control),
                                   control.role == Role::Speech ? "" : control.detail,
                                   control.enabled ? "" : language.tr_in("spoken", "unavailable")};
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace ferz
