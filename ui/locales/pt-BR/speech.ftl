event-lifted = Você pegou o disco { $disc }.
event-lifted-block = Você pegou o bloco de { $discs } discos.
event-put-back = O disco { $disc } voltou para { $peg }.
event-moved = Disco { $disc }, de { $from } para { $to }.
event-undone = Desfeito: o disco { $disc } voltou para { $to }.
event-redone = Refeito: disco { $disc }, de { $from } para { $to }.
event-dead-end = Beco sem saída! Daqui não dá para chegar ao objetivo. Use Desfazer para voltar.
event-stray-tower = Uma torre inteira em { $peg }, que capricho! Mas o lugar dela é em { $goal }, então continue.
event-hinted = Dica: mova o disco { $disc } de { $from } para { $to }.
event-jumped = Movimento { $moves } de { $historyLength }.
event-jumped-to-start = No início.
event-solved =
    { $moves ->
        [one] Resolvido em { $moves } movimento.
        [many] Resolvido em { $moves } de movimentos.
       *[other] Resolvido em { $moves } movimentos.
    }
event-reviewing = Analisando
event-started-tower = Nova partida: { $game }, para o pino { $goal }.
event-started-puzzle = Nova partida: { $game }.
event-par = Mínimo possível: { $par }.
event-started-practice = Treino, a partir do movimento { $number }. Não vale recorde.
event-restored =
    { $moves ->
        [0] De volta à última partida: { $game }, { $moves } movimentos.
        [one] De volta à última partida: { $game }, { $moves } movimento.
        [many] De volta à última partida: { $game }, { $moves } de movimentos.
       *[other] De volta à última partida: { $game }, { $moves } movimentos.
    }
event-resumed =
    { $moves ->
        [0] Que bom que você voltou! { $game }, { $moves } movimentos.
        [one] Que bom que você voltou! { $game }, { $moves } movimento.
        [many] Que bom que você voltou! { $game }, { $moves } de movimentos.
       *[other] Que bom que você voltou! { $game }, { $moves } movimentos.
    }
event-resumed-solved =
    { $moves ->
        [one] Que bom que você voltou! { $game }, desafio resolvido em { $moves } movimento.
        [many] Que bom que você voltou! { $game }, desafio resolvido em { $moves } de movimentos.
       *[other] Que bom que você voltou! { $game }, desafio resolvido em { $moves } movimentos.
    }
event-auto-solving = Resolvendo automaticamente. Pegue um disco para assumir o controle.
event-replaying = Revendo a partida. Pegue um disco para assumir o controle.
event-advanced =
    { $moves ->
        [0] Nenhum movimento até agora.
        [one] { $moves } movimento até agora.
        [many] { $moves } de movimentos até agora.
       *[other] { $moves } movimentos até agora.
    }
event-paused = Pausa no movimento { $moves }.
event-stopped = Parado.
event-auto-solve-stopped = Solução automática interrompida.
event-sound-on = Som ligado.
event-sound-off = Som desligado.

detail-targets = Ele pode ir de { $from } para { $targets }.
detail-no-target = Ele só pode voltar para { $from }.
detail-on-disc = Ele está sobre o disco { $under }.
detail-alone = Ele está sozinho em { $peg }.
detail-moves =
    { $moves ->
        [0] { $moves } movimentos.
        [one] { $moves } movimento.
        [many] { $moves } de movimentos.
       *[other] { $moves } movimentos.
    }
detail-count =
    { $moves ->
        [0] { $moves } movimentos, mínimo possível { $par }.
        [one] { $moves } movimento, mínimo possível { $par }.
        [many] { $moves } de movimentos, mínimo possível { $par }.
       *[other] { $moves } movimentos, mínimo possível { $par }.
    }
