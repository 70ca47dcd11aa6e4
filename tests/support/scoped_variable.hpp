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
        set(value);
    }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable() { set(before_); }

private:
    void set(const std::string& value) const {
#ifdef _WIN32
        _putenv_s(name_, value.c_str());
#else
        setenv(name_, value.c_str(), 1);
#endif
    }

    const char* name_;
    std::string before_;
};

}  // namespace ferz::test
