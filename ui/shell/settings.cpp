#include "shell/settings.h"

namespace linkleap {

SettingsNotifier* SettingsNotifier::instance() {
    static SettingsNotifier notifier;
    return &notifier;
}

} // namespace linkleap
