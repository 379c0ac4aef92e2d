data-title = Seus dados
data-names = “Exportar tudo” inclui as entregas e os trabalhos da turma, por isso o arquivo contém nomes de alunos.
data-about = Suas partidas ficam salvas neste aparelho e podem estar nos backups dele. Exporte-as para guardar uma cópia ou levar para outro aparelho.
data-at-risk = Este navegador pode apagar suas partidas se faltar espaço ou se você passar uma semana sem entrar. Exporte-as por segurança.
data-install = Instalar para não perder
data-install-by-hand = Ou instale o jogo: escolha Compartilhar e depois Adicionar à Tela de Início ou Adicionar ao Dock. Em seguida, importe suas partidas lá.
data-csv-limit = O CSV serve para planilhas. Ele traz todos os movimentos das suas últimas 200 partidas. Para as mais antigas, exporte tudo.
data-export = Exportar tudo
data-export-games = Exportar partidas em CSV
data-import = Importar
data-clear = Apagar recordes
data-restore = Restaurar recordes apagados
data-undo-import = Desfazer importação

import-title = Importar este arquivo?
import-games =
    { $games ->
        [one] Ele adiciona { $games } partida concluída ao seu histórico.
        [many] Ele adiciona { $games } de partidas concluídas ao seu histórico.
       *[other] Ele adiciona { $games } partidas concluídas ao seu histórico.
    }
import-new-bests =
    { $newBests ->
        [one] Ele adiciona { $newBests } recorde, com as estrelas, em um desafio novo.
        [many] Ele adiciona { $newBests } de recordes, com as estrelas, em desafios novos.
       *[other] Ele adiciona { $newBests } recordes, com as estrelas, em desafios novos.
    }
import-beaten-bests =
    { $beatenBests ->
        [one] Ele substitui { $beatenBests } dos seus recordes por outro melhor.
        [many] Ele substitui { $beatenBests } dos seus recordes por outros melhores.
       *[other] Ele substitui { $beatenBests } dos seus recordes por outros melhores.
    }
import-hand-ins =
    { $handIns ->
        [one] Ele adiciona { $handIns } entrega, com o nome de um aluno.
        [many] Ele adiciona { $handIns } de entregas, com nomes de alunos.
       *[other] Ele adiciona { $handIns } entregas, com nomes de alunos.
    }
import-settings-taken = As configurações do arquivo substituem as suas.
import-settings-left = Suas configurações continuam as mesmas.
import-play-taken = A partida em andamento do arquivo vai para o seu tabuleiro.
import-play-left = A partida em andamento do arquivo fica de fora, para você não perder a sua.
import-course-taken = Você continua o curso do ponto salvo no arquivo.
import-course-left = Você continua na mesma etapa do curso.
import-can-undo = Se mudar de ideia, você pode desfazer.
import-accept = Importar
import-cancel = Cancelar

transfer-exported = Exportação concluída.
transfer-imported =
    Você importou { $games ->
        [0] { $games } partidas
        [one] { $games } partida
        [many] { $games } de partidas
       *[other] { $games } partidas
    } e { $bests ->
        [0] { $bests } recordes novos.
        [one] { $bests } recorde novo.
        [many] { $bests } de recordes novos.
       *[other] { $bests } recordes novos.
    }
transfer-imported-class =
    { $handIns ->
        [0] Nenhuma entrega foi importada.
        [one] Você importou { $handIns } entrega.
        [many] Você importou { $handIns } de entregas.
       *[other] Você importou { $handIns } entregas.
    }
transfer-nothing-new = Você já tem todas as partidas e todos os recordes desse arquivo.
transfer-took-settings = As configurações do arquivo agora são as suas.
transfer-took-play = A partida em andamento do arquivo espera por você em Jogar.
transfer-failed = Não foi possível usar esse arquivo: { $reason }.
transfer-too-large = Esse arquivo é grande demais. O máximo é { $megabytes } MB.
transfer-foreign = Esse arquivo não foi exportado pelo jogo Torre de Hanói. Escolha um criado com “Exportar tudo”.
transfer-broken = Esse arquivo está cortado ou danificado na linha { $line }.
transfer-damaged-part = Esse arquivo está danificado na parte chamada “{ $part }”.
transfer-damaged = Esse arquivo está danificado: falta uma parte.
transfer-newer = Esse arquivo é de uma versão mais nova do jogo. Atualize o jogo e tente de novo.
transfer-nothing-changed = Nada foi alterado.

notices-name = Sobre seus dados salvos
notices-dismiss = Dispensar
notice =
    { $notice ->
        [recovered] Um arquivo salvo estava danificado, mas havia uma cópia boa. Pode continuar jogando.
        [salvaged] Um arquivo salvo estava danificado. O jogo recuperou o que pôde e guardou o arquivo à parte.
       *[cannotSave] Suas partidas não estão sendo salvas. Talvez o armazenamento do aparelho esteja cheio ou bloqueado. O jogo vai continuar tentando.
        [newerVersion] Suas partidas não estão sendo salvas, para proteger as de uma versão mais nova. Atualize o jogo para abri-las.
        [openElsewhere] As partidas daqui não estão sendo salvas, porque o jogo também está aberto em outra janela.
    }

event-records-cleared = Recordes apagados.
event-records-restored = Recordes restaurados.
event-import-undone = Importação desfeita. O que você jogou continua aqui.
