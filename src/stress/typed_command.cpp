#include "stress/typed_command.h"

#include "formats/text/input_error.h"

#include <QDir>
#include <QMap>
#include <QProcess>
#include <QStandardPaths>
#include <QSysInfo>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QString withHomeSpelledOut(const QString& word) {
    return word.startsWith(u"~/") ? QDir::homePath() + word.mid(1) : word;
}

/// The words to put before a file with that suffix. None if it runs by itself.
QStringList interpreterFor(const QString& suffix) {
    if (suffix == u"py") {
        // On Windows, python3 may be only a link to the store.
        const bool hasLauncher = !QStandardPaths::findExecutable(u"py"_s).isEmpty();
        const bool isWindows = QSysInfo::productType() == u"windows";
        return {!isWindows ? u"python3"_s : hasLauncher ? u"py"_s : u"python"_s};
    }
    const QMap<QString, QStringList> others{
        {u"java"_s, {u"java"_s}}, {u"jar"_s, {u"java"_s, u"-jar"_s}}, {u"js"_s, {u"node"_s}}};
    return others.value(suffix);
}

} // namespace

Program TypedCommand::programOf(const QString& typed) {
    const QString whole = withHomeSpelledOut(typed.trimmed());
    Program program{QFileInfo(whole).isFile() ? QStringList{QFileInfo(whole).absoluteFilePath()}
                                              : QProcess::splitCommand(typed)};
    if (program.command.isEmpty()) {
        throw InputError(0, tr("choose your program first"));
    }
    for (QString& word : program.command) {
        word = withHomeSpelledOut(word);
        if (const QFileInfo file(word); file.isAbsolute() && file.isFile()) {
            program.folder = file.path();
        }
    }
    const QFileInfo first(program.command.first());
    const QString suffix = first.suffix().toLower();
    if (QStringList{u"c"_s, u"cc"_s, u"cpp"_s, u"cxx"_s, u"pas"_s, u"rs"_s, u"go"_s}.contains(suffix)) {
        throw InputError(0, tr("%1 is source code. Compile it, and choose the program that this makes.")
                                .arg(excerpt(first.fileName())));
    }
    program.command = interpreterFor(suffix) + program.command;
    return program;
}

} // namespace linkleap
