#include "app/main_window.h"
#include "designer/design_files.h"
#include "shell/settings.h"
#include "shell/translations.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace Qt::StringLiterals;
using namespace linkleap;

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName(u"linkleap"_s);
    QCoreApplication::setApplicationName(u"linkleap"_s);
    QCoreApplication::setApplicationVersion(QLatin1StringView(LINKLEAP_VERSION));
    QGuiApplication::setApplicationDisplayName(u"Linkleap"_s);
    QGuiApplication::setWindowIcon(svgIcon(u"linkleap"_s));
    QSettings::setDefaultFormat(QSettings::IniFormat);

    QCommandLineParser arguments;
    arguments.setApplicationDescription(u"Play link-up, design boards and explore knight moves."_s);
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument(u"FILE"_s, u"A board, a saved game, a knight scene or a judge input."_s,
                                    u"[FILE]"_s);
    arguments.process(application);
    QStringList files = arguments.positionalArguments();
    if (files.size() > 1) {
        arguments.showHelp(2);
    }
    applyColourScheme(settings::colourScheme.get());

    // Another language gets a new window, which takes up the work that the old one saved as it closed.
    auto page = files.isEmpty() && DesignFiles::hasWorkToRecover() ? MainWindow::Page::Design
                                                                   : MainWindow::Page::Play;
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
        if (DesignFiles::hasWorkToRecover()) {
            window.designMode(); // so that closing asks about it, on whatever page
        }
        window.showPage(page);
        window.show();
        for (const QString& file : std::exchange(files, {})) {
            window.openFile(file);
        }
        QApplication::exec();
    }
    return 0;
}
