#pragma once

#include <cstdlib>
#include <string>

#include "system/desktop.hpp"

namespace ferz::test {

/// Sets a variable of the environment until the end of the scope.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::string& value)
        : name_(name), before_(environment_variable(name)) {
        setenv(name, value.c_str(), 1);
    }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable() { setenv(name_, before_.c_str(), 1); }

private:
    const char* name_;
    std::string before_;
};

}  // namespace ferz::test
