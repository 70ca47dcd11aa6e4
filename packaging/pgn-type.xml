<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/vnd.chess-pgn">
    <comment>Chess games</comment>
    <comment xml:lang="ru">Шахматные партии</comment>
    <comment xml:lang="de">Schachpartien</comment>
    <comment xml:lang="es">Partidas de ajedrez</comment>
    <sub-class-of type="text/plain"/>
    <alias type="application/x-chess-pgn"/>
    <glob pattern="*.pgn"/>
  </mime-type>
</mime-info>
