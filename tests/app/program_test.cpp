#include "support/suite.h"

#include <QProcess>

using namespace Qt::StringLiterals;

/// The program itself, from outside.
class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void versionAndHelpNeedNoDisplay() {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& name : {u"DISPLAY"_s, u"WAYLAND_DISPLAY"_s, u"QT_QPA_PLATFORM"_s}) {
            environment.remove(name);
        }
        for (const auto& [option, expected] :
             {std::pair(u"--version"_s, "linkleap " LINKLEAP_VERSION "\n"), {u"--help"_s, "Usage: "}}) {
            QProcess program;
            program.setProcessEnvironment(environment);
            program.start(QStringLiteral(LINKLEAP_PROGRAM), {option});
            QVERIFY(program.waitForFinished(-1));
            QCOMPARE(program.exitStatus(), QProcess::NormalExit);
            QCOMPARE(program.exitCode(), 0);
            QVERIFY(program.readAllStandardOutput().replace("\r\n", "\n").startsWith(expected));
        }
    }
};

LINKLEAP_SUITE(ProgramTest)
#include "program_test.moc"
