#include "app/main_window.h"
#include "app/settings_menu.h"
#include "designer/design_files.h"
#include "play/play_mode.h"
#include "shell/settings.h"
#include "shell/sound/audio_output.h"
#include "shell/translations.h"
#include "store/store.h"

#include <QApplication>
#include <QCommandLineParser>

#include <algorithm>
#include <array>
#include <span>

using namespace Qt::StringLiterals;
using namespace linkleap;

namespace {

/// Returns the files to open, or ends the program with its help or version.
QStringList readArguments(const QCoreApplication& application) {
    QCoreApplication::setOrganizationName(u"linkleap"_s);
    QCoreApplication::setApplicationName(u"linkleap"_s);
    QCoreApplication::setApplicationVersion(QLatin1StringView(LINKLEAP_VERSION));
    QCommandLineParser arguments;
    arguments.setApplicationDescription(u"Play link-up, design boards and explore knight moves."_s);
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument(
        u"FILE"_s, u"A board, a pack, a saved game, a knight scene or a judge input."_s, u"[FILE]"_s);
    arguments.process(application);
    if (arguments.positionalArguments().size() > 1) {
        arguments.showHelp(2);
    }
    return arguments.positionalArguments();
}

bool asksForNoWindow(std::span<char*> arguments) {
    constexpr std::array<std::string_view, 5> options{"-h", "--help", "--help-all", "-v", "--version"};
    const std::ranges::subrange beforeFiles(arguments.begin(),
                                            std::ranges::find(arguments, std::string_view("--")));
    return std::ranges::find_first_of(beforeFiles, options) != beforeFiles.end();
}

} // namespace

int main(int argc, char** argv) {
    if (asksForNoWindow(std::span(argv, argc))) {
        qputenv("QT_QPA_PLATFORM", "minimal"); // which needs no display
    }
    AudioOutput::silenceLogs();
    const QApplication application(argc, argv);
    QStringList files = readArguments(application);
    QGuiApplication::setApplicationDisplayName(u"Linkleap"_s);
    QGuiApplication::setWindowIcon(svgIcon(u"linkleap"_s));
    Store store(Store::usersFolder(), Store::usersSettingsFile());
    applyColourScheme(settings::colourScheme.get());

    // Another language gets a new window, which takes up the work that the old one saved as it closed.
    auto page = files.isEmpty() ? MainWindow::pageToResume() : MainWindow::Page::Play;
    for (bool reopen = true; std::exchange(reopen, false);) {
        const QString language = settings::language.get();
        const Translations translations(language);
        MainWindow window;
        QObject::connect(
            SettingsNotifier::instance(), &SettingsNotifier::changed, &window,
            [&] {
                if (settings::language.get() != language && !reopen) {
                    page = window.page();
                    reopen = window.closeToReopen();
                    if (!reopen) {
                        settings::language.set(language);
                    }
                }
            },
            Qt::QueuedConnection);
        if (DesignFiles::hasWorkToRecover() && !DesignFiles::isSlowToRecover()) {
            window.designMode(); // so that closing asks about it, on whatever page
        }
        window.playMode().ensureGame(); // years of records take a moment to read, best spent unseen
        window.showPage(page);
        window.show();
        for (const QString& file : std::exchange(files, {})) {
            window.openFile(file);
        }
        QApplication::exec();
    }
    return 0;
}
